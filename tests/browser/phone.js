// What can be wrong with a page on a small touch screen.

/** Runs in the page, as do the next two. A dialog scrolls by itself. */
function tooWide(width) {
  const scrollers = [document.documentElement, ...document.querySelectorAll("dialog[open]")];
  const wide = scrollers.filter((scroller) => scroller.scrollWidth > Math.min(width, scroller.clientWidth));
  return wide.map((scroller) => `${scroller.localName} scrolls sideways, to ${scroller.scrollWidth}`);
}

/** Names that are hidden in part, or whose letters leave any box that holds them. */
function cutNames() {
  const isCut = (name) => {
    const range = new Range();
    range.selectNodeContents(name);
    const letters = range.getBoundingClientRect();
    for (let holder = name; holder; holder = holder.parentElement) {
      const box = holder.getBoundingClientRect();
      if (box.width > 0 && (letters.left < box.left - 1 || letters.right > box.right + 1)) return true;
    }
    return [...name.children].some((part) => !part.checkVisibility());
  };
  const shown = [...document.querySelectorAll(".name")].filter((name) => name.checkVisibility());
  return shown.filter(isCut).map((name) => `the name ${name.textContent} is cut`);
}

/** A tick box is hit through its label, and a link within a sentence is as high as its line. */
function smallTargets() {
  const controls = document.querySelectorAll("button, input, select, textarea, summary, a[href]:not(p a)");
  const shown = [...controls].filter((control) => control.checkVisibility());
  return shown.flatMap((control) => {
    const target = control.matches("[type=checkbox], [type=radio]") ? (control.labels[0] ?? control) : control;
    const { width, height } = target.getBoundingClientRect();
    const label = target.ariaLabel ?? target.textContent;
    return Math.min(width, height) < 43.9 ? [`${target.localName} "${label}" is ${width} by ${height}`] : [];
  });
}

export async function faultsOnAPhone(page) {
  const { width } = page.viewportSize();
  const found = await Promise.all([tooWide, cutNames, smallTargets].map((check) => page.evaluate(check, width)));
  return found.flat();
}
