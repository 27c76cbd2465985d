// Builds an uncompressed ZIP archive, so that many files can be saved in one download.

const LOCAL_HEADER_SIGNATURE = 0x04034b50;
const CENTRAL_HEADER_SIGNATURE = 0x02014b50;
const END_RECORD_SIGNATURE = 0x06054b50;
const ZIP_VERSION = 20;
const UTF8_NAME_FLAG = 0x0800;
const METHOD_STORED = 0;
const CRC32_POLYNOMIAL = 0xedb88320;

/**
 * @typedef {object} ZipEntry
 * @property {string} name
 * @property {string} text The content, which is stored as UTF-8.
 * @property {Date} modified
 */

/** @param {number} value */
const encodeUint16 = (value) => [value & 0xff, (value >>> 8) & 0xff];

/** @param {number} value */
const encodeUint32 = (value) => [...encodeUint16(value), ...encodeUint16(value >>> 16)];

/** @param {Uint8Array} bytes */
function computeCrc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (CRC32_POLYNOMIAL & -(crc & 1));
  }
  return ~crc;
}

/**
 * Returns the MS-DOS time and date fields for `date`, in local time.
 * @param {Date} date
 */
function encodeDosTimestamp(date) {
  const time = (date.getHours() << 11) | (date.getMinutes() << 5) | (date.getSeconds() >> 1);
  const day = ((date.getFullYear() - 1980) << 9) | ((date.getMonth() + 1) << 5) | date.getDate();
  return [time, day].flatMap(encodeUint16);
}

/**
 * @param {ZipEntry[]} entries
 * @returns {Blob}
 */
export function buildZip(entries) {
  const encoder = new TextEncoder();
  /** @type {BlobPart[]} */
  const parts = [];
  /** @type {number[]} */
  const directory = [];
  let offset = 0;
  for (const entry of entries) {
    const name = encoder.encode(entry.name);
    const content = encoder.encode(entry.text);
    const sharedFields = [
      ...[ZIP_VERSION, UTF8_NAME_FLAG, METHOD_STORED].flatMap(encodeUint16),
      ...encodeDosTimestamp(entry.modified),
      ...[computeCrc32(content), content.length, content.length].flatMap(encodeUint32),
      ...[name.length, 0].flatMap(encodeUint16), // The extra field is empty.
    ];
    const header = new Uint8Array([...encodeUint32(LOCAL_HEADER_SIGNATURE), ...sharedFields, ...name]);
    parts.push(header, content);
    directory.push(
      ...encodeUint32(CENTRAL_HEADER_SIGNATURE),
      ...encodeUint16(ZIP_VERSION),
      ...sharedFields,
      ...new Uint8Array(10), // The comment's length, the disk number and the attributes.
      ...encodeUint32(offset),
      ...name,
    );
    offset += header.length + content.length;
  }
  const endRecord = [
    ...encodeUint32(END_RECORD_SIGNATURE),
    ...[0, 0, entries.length, entries.length].flatMap(encodeUint16), // The first two are disk numbers.
    ...[directory.length, offset].flatMap(encodeUint32),
    ...encodeUint16(0), // The comment's length.
  ];
  return new Blob([...parts, new Uint8Array(directory), new Uint8Array(endRecord)], { type: "application/zip" });
}
