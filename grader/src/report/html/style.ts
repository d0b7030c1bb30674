export const STYLE = `
:root { color-scheme: light dark; --ink: #1c2128; --faint: #59636e; --paper: #fff; --wash: #f3f5f7; --rule: #d5dae0;
  --good: #1a7f37; --bad: #c62828; --mark: #ffe9a8; --bar: #3b6fd4; --doubt: #8a5a00; --word: #8250df; }
@media (prefers-color-scheme: dark) { :root { --ink: #e6e9ed; --faint: #9aa4af; --paper: #14181d; --wash: #20262d;
  --rule: #39414a; --good: #56c271; --bad: #ff8078; --mark: #5c4a12; --bar: #6c9bf2; --doubt: #e3b341; --word: #d2a8ff; } }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 60rem;
  margin: 0 auto; padding: 1.5rem 1rem 3rem; overflow-wrap: anywhere; }
h1, h2 { display: flex; justify-content: space-between; gap: 1rem; line-height: 1.25; }
h1 { font-size: 1.6rem; margin-bottom: .25rem; }
h2 { font-size: 1.15rem; margin: 2rem 0 .25rem; padding-bottom: .3rem; border-bottom: 2px solid var(--rule); }
a { color: var(--bar); }
.points { white-space: nowrap; font-variant-numeric: tabular-nums; }
.faint, footer, dt, .blocked, .not-started, .unmarked { color: var(--faint); }
footer { margin-top: 2rem; font-size: .85rem; }
.check { border-bottom: 1px solid var(--rule); padding: .35rem 0; break-inside: avoid; }
.line { display: grid; grid-template-columns: 1.5rem 1fr auto; gap: .5rem; }
.passed .tick { color: var(--good); }
:is(.failed, .crashed, .timed-out) .line { color: var(--bad); font-weight: 600; }
.line small { font-weight: 400; color: var(--faint); }
dl { display: grid; grid-template-columns: 5.5rem minmax(0, 1fr); gap: .3rem .75rem; margin: .5rem 0 .5rem 2rem; }
dd { margin: 0; }
.causes { font-weight: 600; padding-left: 1.75rem; }
pre { margin: 0; padding: .2rem .5rem; background: var(--wash); border-radius: 4px; white-space: pre-wrap; font-size: .875rem; }
svg { display: block; }
svg rect { fill: var(--wash); stroke: var(--rule); }
svg rect.on-path { fill: var(--mark); }
svg polyline { fill: none; stroke: var(--bar); stroke-width: 4; stroke-linejoin: round; stroke-linecap: round; opacity: .4; }
svg text { fill: var(--ink); font-size: 20px; font-weight: 600; text-anchor: middle; }
svg text.step { font-size: 10px; font-weight: 400; text-anchor: start; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; overflow-wrap: break-word; }
th, td { text-align: left; padding: .25rem .5rem; border-bottom: 1px solid var(--rule); vertical-align: top; }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.bar-cell { width: 35%; vertical-align: middle; }
.bar { height: .8rem; background: var(--bar); border-radius: 2px; }
[hidden] { display: none !important; }
input, textarea, th button { font: inherit; }
th button { color: inherit; background: none; border: 0; padding: 0; cursor: pointer; }
[aria-sort=ascending]::after { content: " ▲"; }
[aria-sort=descending]::after { content: " ▼"; }
.comment-text { white-space: pre-line; }
.warning { border-left: 3px solid var(--bad); background: var(--wash); padding: .3rem .6rem; }
.work nav { display: flex; flex-wrap: wrap; gap: .25rem 1rem; margin-top: 2rem; font-size: .9rem; }
.row { display: flex; font: .85rem/1.5 ui-monospace, Consolas, monospace; }
.row::before { content: attr(data-line); flex: none; width: 2.5rem; padding-right: .75rem; text-align: right; color: var(--faint); }
.row code { font: inherit; min-width: 0; white-space: pre-wrap; tab-size: 4; }
.row.noted { background: var(--wash); }
.is-keyword { color: var(--word); }
.is-string { color: var(--good); }
.is-class { color: var(--bar); }
.is-comment { color: var(--faint); font-style: italic; }
.fault { --tone: var(--bad); }
.repair { --tone: var(--good); }
.remark { --tone: var(--doubt); }
.comment { --tone: var(--bar); }
.note { margin: 0 0 .25rem 3.25rem; padding: .15rem .6rem; border-left: 3px solid var(--tone); font-size: .875rem;
  background: color-mix(in srgb, var(--tone) 10%, var(--paper)); white-space: pre-line; }
.note b { color: var(--tone); }
.note code { display: block; white-space: pre-wrap; }
.chip { margin-left: .25rem; padding: 0 .4rem; border: 1px solid; border-radius: 1rem; color: var(--tone); font-size: .8rem;
  text-decoration: none; white-space: nowrap; display: inline-block; }
`;
