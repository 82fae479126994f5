/** What the packer puts above the service worker. */
declare const RELEASE: { digest: string; files: string[] };
