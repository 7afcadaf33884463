let pen: CanvasRenderingContext2D | null = null;

/** A text's width in the page's bold type, at a font size of 1. */
export function textWidth(text: string): number {
  pen = pen ?? document.createElement("canvas").getContext("2d");
  if (!pen) {
    return 0.6 * text.length;
  }
  pen.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  return pen.measureText(text).width / 100;
}
