import { type ReactNode, useMemo } from "react";
import { encode } from "uqr";
import { QR_OPTIONS } from "../network/protocol.ts";

/** It is black on white whatever the colours around it, since not every scanner reads the reverse. */
export function Qr({ url }: { url: string }): ReactNode {
  const { size, data } = useMemo(() => encode(url, QR_OPTIONS), [url]);
  const dark = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The code to scan"
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={dark.join("")} fill="#000" />
    </svg>
  );
}
