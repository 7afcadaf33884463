/** "Red's end", or "Trolls' end". */
export const endOf = (army: string) => text.print.signs.end({ army, endsInS: /s$/i.test(army) });
