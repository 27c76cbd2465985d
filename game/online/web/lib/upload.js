// Splits a first message that is too long for one frame.

const MAX_FRAME_BYTES = 65_536;

/**
 * Returns the frames that carry `message`: its JSON text, or an `upload` message and that text in binary parts.
 * @param {{protocol: number, style: object}} message
 * @returns {(string | Uint8Array)[]}
 */
export function encodeFrames(message) {
  const text = JSON.stringify(message);
  const bytes = new TextEncoder().encode(text);
  if (bytes.length <= MAX_FRAME_BYTES) return [text];
  const { protocol, style } = message;
  const parts = Array.from({ length: Math.ceil(bytes.length / MAX_FRAME_BYTES) }, (_, index) =>
    bytes.subarray(index * MAX_FRAME_BYTES, (index + 1) * MAX_FRAME_BYTES));
  return [JSON.stringify({ type: "upload", protocol, style, length: bytes.length }), ...parts];
}
