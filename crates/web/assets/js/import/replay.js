// Cutting a replay down to its scoreboard. The recording is tens of megabytes, and the server never reads it.
// What is left is a replay of the same layout, so it is read and recognised as the whole file would be.

const MAGIC_BYTES = 6;
const NUMBER_BYTES = 4;
const GAME_ID_BYTES = 8;

// The old layout's header says where everything is. Each offset is followed by a length.
const OLD_HEADER_BYTES = 288;
const OLD_METADATA_OFFSET_AT = 268;
const OLD_PAYLOAD_HEADER_OFFSET_AT = 276;

/** @type {(blob: Blob) => Promise<DataView<ArrayBuffer>>} */
const viewOf = async (blob) => new DataView(await blob.arrayBuffer());

/**
 * Any other file stays as it is, and so does a damaged replay, for the server to say what is wrong.
 * @param {File} file
 */
export async function withoutRecording(file) {
  const magic = await file.slice(0, MAGIC_BYTES).text();
  const parts = magic === "RIOT\x02\0" ? await newLayout(file) : magic === "RIOT\0\0" ? await oldLayout(file) : null;
  // The name may be all that gives the game's id.
  return parts ? new File(parts, file.name) : file;
}

/**
 * It ends with the metadata, and then its length.
 * @type {(file: File) => Promise<BlobPart[] | null>}
 */
async function newLayout(file) {
  const end = file.size - NUMBER_BYTES;
  const start = end - (await viewOf(file.slice(end))).getUint32(0, true);
  return start < MAGIC_BYTES ? null : [file.slice(0, MAGIC_BYTES), file.slice(start)];
}

/**
 * Keeps the metadata, and the game's id with which the payload header opens.
 * @type {(file: File) => Promise<BlobPart[] | null>}
 */
async function oldLayout(file) {
  if (file.size < OLD_HEADER_BYTES) return null;
  const header = await viewOf(file.slice(0, OLD_HEADER_BYTES));
  const metadata = section(file, header, OLD_METADATA_OFFSET_AT);
  if (!metadata) return null;
  const gameId = section(file, header, OLD_PAYLOAD_HEADER_OFFSET_AT)?.slice(0, GAME_ID_BYTES) ?? new Blob();
  place(header, OLD_METADATA_OFFSET_AT, OLD_HEADER_BYTES, metadata);
  place(header, OLD_PAYLOAD_HEADER_OFFSET_AT, OLD_HEADER_BYTES + metadata.size, gameId);
  return [header, metadata, gameId];
}

/** @type {(file: File, header: DataView, offsetAt: number) => Blob | null} */
function section(file, header, offsetAt) {
  const start = header.getUint32(offsetAt, true);
  const end = start + header.getUint32(offsetAt + NUMBER_BYTES, true);
  return start < OLD_HEADER_BYTES || end > file.size ? null : file.slice(start, end);
}

/** @type {(header: DataView, offsetAt: number, offset: number, part: Blob) => void} */
function place(header, offsetAt, offset, part) {
  header.setUint32(offsetAt, offset, true);
  header.setUint32(offsetAt + NUMBER_BYTES, part.size, true);
}
