export const REVIEW_STYLE = `
body { max-width: none; height: 100vh; padding: 0; display: flex; flex-direction: column; font-size: 15px; }
main { flex: 1; min-height: 0; display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) minmax(20rem, 34%); }
header { grid-column: 1 / -1; background: var(--wash); border-bottom: 1px solid var(--rule); padding: .5rem 1rem; }
header, header nav, footer { display: flex; flex-wrap: wrap; align-items: center; gap: .25rem .9rem; }
header h1 { font-size: 1.2rem; margin: 0; }
header nav { margin-left: auto; }
header a { text-decoration: none; }
#code, aside { overflow-y: auto; padding: 0 1rem 2rem; }
#code { scroll-padding: 5rem; }
#code nav { position: sticky; top: 0; margin: 0; padding: .5rem 0; background: var(--paper); }
#code h2 { margin-top: 1rem; }
aside { border-left: 1px solid var(--rule); }
aside h2 { font-size: 1rem; margin-top: 1.1rem; align-items: end; }
aside :is(.passed, .marked, .unmarked) { display: none; }
aside dl { grid-template-columns: 4.5rem minmax(0, 1fr); margin-left: 0; }
.row { cursor: pointer; }
.row.chosen { background: var(--mark); }
.item { display: flex; align-items: baseline; gap: .4rem; padding: .2rem 0; }
.item > :first-child { flex: 1; min-width: 0; white-space: pre-line; }
button { font: inherit; font-size: .85rem; font-weight: 400; color: inherit; background: var(--paper); cursor: pointer;
  border: 1px solid var(--rule); border-radius: 5px; padding: .15rem .5rem; white-space: nowrap; }
button.primary { background: var(--bar); border-color: var(--bar); color: var(--paper); font-weight: 600; }
button.reuse { text-align: left; font-size: inherit; }
button[aria-pressed=true] { background: var(--mark); }
kbd { font: .8em ui-monospace, monospace; border: 1px solid; border-radius: 3px; padding: 0 .3em; opacity: .8; }
footer { margin: 0; padding: .35rem 1rem; border-top: 1px solid var(--rule); }
#outputs { margin-left: auto; }
#outputs.behind { color: var(--bad); font-weight: 600; }
#waiting { position: fixed; inset: auto 0 0 auto; padding: .35rem 1rem; background: var(--mark); color: var(--ink); visibility: hidden; }
[aria-busy] #waiting { visibility: visible; transition: visibility 0s .4s; }
dialog { box-sizing: border-box; width: min(30rem, 100vw - 2rem); margin: 4rem 1rem auto auto; color: inherit;
  background: var(--paper); border: 1px solid var(--faint); border-radius: 8px; }
dialog[open] { display: grid; gap: .6rem; }
.buttons { display: flex; flex-wrap: wrap; gap: .4rem; }
#withdraw { margin-left: auto; }
textarea { display: block; box-sizing: border-box; width: 100%; margin-top: .3rem; font: inherit; }
#alert { width: min(40rem, 100vw - 2rem); margin: auto; border: 3px solid var(--bad); justify-items: start; }
#alert::backdrop { background: color-mix(in srgb, var(--bad) 15%, transparent); }
#reason { color: var(--bad); }
#unused { margin: 0; max-height: 40vh; overflow-y: auto; }
#unused:has(samp:empty) { display: none; }
#unused samp { white-space: pre-wrap; }
#unused kbd { margin: 0 .25em; }
/* The name, the marks and the gradebook's state stay on screen however narrow the window is. */
@media (max-width: 50rem) {
  main { grid-template: auto minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr); }
  aside { border-left: 0; border-top: 2px solid var(--rule); }
}
`;
