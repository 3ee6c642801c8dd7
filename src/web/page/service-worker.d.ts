/** What the exporter says of the site: its files apart from the page, and a version that changes with any of them. */
declare const SITE: { version: string; urls: string[] };
