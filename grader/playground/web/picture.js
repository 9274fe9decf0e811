// Gets a picture ready to send. A phone's photo is far larger than a request, or than need be.

const MOST_BYTES = 740_000; // in base 64, that is nearly a whole request
const LONGEST_SIDES = [2000, 1500, 1100, 800];

async function shrunk(file) {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(
      "this file is too large to send, and is no picture that the browser can make smaller. " +
        "Take a screenshot of the puzzle, or give the file to the sudoku-grader command",
    );
  });
  let smaller;
  for (const side of LONGEST_SIDES) {
    const scale = Math.min(1, side / Math.max(image.width, image.height));
    const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
    const pen = canvas.getContext("2d");
    Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    smaller = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
    if (smaller.size <= MOST_BYTES) break;
  }
  return smaller;
}

// The file in base 64, and an address at which to show it if the browser can.
export async function prepared(file) {
  const sent = file.size > MOST_BYTES ? await shrunk(file) : file;
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error("the file could not be opened"));
    reader.readAsDataURL(sent);
  });
  const picture = address.slice(address.lastIndexOf(",") + 1);
  return { picture, shown: sent.type.startsWith("image/") ? address : undefined };
}
