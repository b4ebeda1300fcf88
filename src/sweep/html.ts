import { html, raw } from "hono/html";
import { SEAL } from "../core/seal.ts";
import type { GallerySeed } from "./gallery.ts";
import type { Spread } from "./spread.ts";
import {
  failureTable,
  frequencyTable,
  grouped,
  headline,
  matchLine,
  neverAppearedLines,
  refusalTable,
  spreadsOf,
  type Table,
} from "./tables.ts";
import type { SweepReport } from "./tally.ts";

export interface GalleryPicture extends GallerySeed {
  /** A `data:` address, so that the page stands alone. */
  source: string;
}

const BARS = 30;
const STYLE = `
:root { color-scheme: light dark; --paper: light-dark(#f7f5f0, #17161c); --card: light-dark(#fff, #211f28);
  --ink: light-dark(#26232d, #e9e5dc); --soft: light-dark(#68636f, #a39eab); --rule: light-dark(#e3dfd6, #35323e);
  --bar: light-dark(#46789e, #7fb2d6); --bad: light-dark(#b23a2f, #f08b7d); }
body { margin: 0 auto; padding: 32px 24px 64px; max-width: 1160px; background: var(--paper); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 28px; overflow-wrap: anywhere; } h2 { margin: 40px 0 12px; font-size: 18px; }
small, header p { color: var(--soft); } .bad { color: var(--bad); }
figcaption small { display: block; }
.cards { display: grid; gap: 16px; grid-template-columns: repeat(auto-fill, minmax(320px, 1fr)); align-items: start; }
figure, table, li { margin: 0; padding: 14px 16px; background: var(--card); border: 1px solid var(--rule); border-radius: 8px; }
figcaption { margin-bottom: 8px; } img, svg { display: block; width: 100%; } img { border-radius: 4px; }
rect { fill: var(--bar); } text { fill: var(--soft); font-size: 11px; }
table { width: 100%; border-spacing: 0; font-variant-numeric: tabular-nums; }
th, td { padding: 3px 0 3px 12px; text-align: right; } th { color: var(--soft); font-weight: 500; border-bottom: 1px solid var(--rule); }
:is(th, td):first-child { padding-left: 0; text-align: left; overflow-wrap: anywhere; }
ul { display: grid; gap: 8px; padding: 0; list-style: none; } code { user-select: all; overflow-wrap: anywhere; }
`;

/** One page that needs no other file. Every value that is put into it is escaped by `html`. */
export function sweepHtml(report: SweepReport, gallery: GalleryPicture[]): string {
  const { recipe, set, seeds, failures, failed, frequencies, generator } = report;
  const cards = (title: string, items: unknown[]) =>
    items.some(Boolean) ? html`<h2>${title}</h2><div class="cards">${items}</div>` : "";
  const paragraphs = [...neverAppearedLines(report), matchLine(report)].map((line) => line && html`<p>${line}</p>`);
  const failureItems = failed.map(
    ({ command, findings }) =>
      html`<li><code>${command}</code>${findings.map(({ message }) => html`<br>${message}`)}</li>`,
  );
  const histograms = spreadsOf(report).map(([name, spread]) => histogram(name, spread));
  const tables = [...Object.keys(frequencies).map((group) => frequencyTable(report, group)), refusalTable(report)];
  return String(html`<!doctype html>
<!-- ${SEAL} -->
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${headline(report)}</title><style>${raw(STYLE)}</style>
<header><h1>${recipe}</h1>
<p>${grouped(seeds)} seeds, <b class="${failures ? "bad" : ""}">${grouped(failures)} failed</b>. Generator ${generator}. ${set.join(" ")}</p></header>
${paragraphs}
${cards("Failures", [tableHtml(failureTable(report))])}${failures ? html`<ul>${failureItems}</ul>` : ""}
${cards("Spread", histograms)}
${cards("Typical seeds", gallery.filter(({ typical }) => typical).map(picture))}
${cards("Extreme seeds", gallery.filter(({ typical }) => !typical).map(picture))}
${cards("Content", tables.map(tableHtml))}
</html>`);
}

function tableHtml([headings, ...rows]: Table) {
  if (rows.length === 0) return "";
  return html`<table><tr>${headings!.map((heading) => html`<th>${heading}</th>`)}</tr>${rows.map(
    (row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  )}</table>`;
}

function picture({ seed, reasons, source }: GalleryPicture) {
  return html`<figure><figcaption><b>Seed ${seed}</b> <small>${reasons.join(", ")}</small></figcaption><img alt="The level of seed ${seed}" src="${source}"></figure>`;
}

function histogram(name: string, { bins, min, max, median, p5, p95 }: Spread) {
  // A bar is a whole number of the measure's own steps wide, or some bars would hold one value more than the rest.
  const grain = bins.slice(1).reduce((least, [value], i) => Math.min(least, value - bins[i]![0]), max - min || 1);
  const stepsOf = (value: number) => Math.round((value - min) / grain);
  const stepsToBar = Math.ceil((stepsOf(max) + 1) / BARS);
  const counts = new Array<number>(Math.floor(stepsOf(max) / stepsToBar) + 1).fill(0);
  for (const [value, count] of bins) counts[Math.floor(stepsOf(value) / stepsToBar)]! += count;
  const width = 300 / counts.length;
  const tallest = Math.max(...counts);
  const bars = counts.map((count, i) => {
    const height = count && Math.max(1, (90 * count) / tallest);
    const from = Number((min + i * stepsToBar * grain).toPrecision(6));
    return html`<rect x="${(i * width).toFixed(1)}" y="${(90 - height).toFixed(1)}" width="${(width - 1).toFixed(1)}" height="${height.toFixed(1)}"><title>${grouped(count)} seeds from ${from}</title></rect>`;
  });
  return html`<figure><figcaption><b>${name}</b> <small>median ${median}; 90% within ${p5}–${p95}</small></figcaption>
<svg viewBox="0 0 300 106" role="img" aria-label="Histogram of ${name}">${bars}<text y="104">${min}</text><text x="300" y="104" text-anchor="end">${max}</text></svg></figure>`;
}
