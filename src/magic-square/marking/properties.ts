import { indices } from "../../common/grid.js";
import { type Kind, type Line, linesOf } from "../model/lines.js";
import { holdsOneToSize } from "../model/verify.js";
import { PROPERTIES } from "../schemas/check.js";
import { type Attempt, hasLinesAt } from "./faults.js";
import { type Totals, totalOf } from "./totals.js";

type Property = (typeof PROPERTIES)[number];

/** What a full square is. Each kind is asked about only if the square is of one that it implies, as its lines are many. */
export function propertiesOf({ order, cells }: Attempt, { wholes }: Totals): Property[] {
  const is = (kind: Kind, values = wholes) => {
    const sum = totalOf(values, indices(order)) ?? 0n;
    const hasShare = ({ cells }: Line) => {
      const total = totalOf(values, cells) ?? 0n;
      return cells.length === order ? total === sum : total * BigInt(order) === sum * BigInt(cells.length);
    };
    return hasLinesAt(order, kind) && linesOf(order, kind).every(hasShare);
  };
  const isSemiMagic = is("semi-magic");
  const isMagic = isSemiMagic && is("magic");
  const isPandiagonal = isMagic && is("pandiagonal");
  const has: Record<Property, boolean> = {
    normal: holdsOneToSize(cells),
    "semi-magic": isSemiMagic,
    magic: isMagic,
    pandiagonal: isPandiagonal,
    associative: isMagic && is("associative"),
    "most-perfect": isPandiagonal && is("most-perfect"),
    bimagic:
      isMagic &&
      is(
        "magic",
        wholes.map((whole) => (whole ?? 0n) ** 2n),
      ),
  };
  return PROPERTIES.filter((property) => has[property]);
}
