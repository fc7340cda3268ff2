/** @param {string} base64 */
export const bytesOfBase64 = (base64) =>
  Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
