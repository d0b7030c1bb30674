export const REVIEW_STYLE = `
body { display: flex; flex-direction: column; gap: .5rem; max-width: none; height: 100vh; padding: .6rem .8rem .4rem; }
main { display: grid; flex: 1; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) minmax(21rem, 36%); gap: .6rem; min-height: 0; }
main > header { grid-column: 1 / -1; }
main > header, main > header nav, footer { display: flex; flex-wrap: wrap; gap: .3rem .7rem; align-items: center; }
main > header nav { gap: .3rem; margin-left: auto; }
main > header h1 { font-size: 1.25rem; }
#code, aside { overflow-y: auto; }
#code { padding-top: 0; scroll-padding: 4rem; }
#code nav { position: sticky; top: 0; margin: 0; padding: .6rem 0; background: var(--card); }
#code h2 { margin-top: .8rem; }
#code .card { padding: 0; border: 0; }
#code .row { cursor: pointer; }
#code .row.chosen { background: var(--ask-wash); }
aside .card { padding: .6rem .8rem; }
aside.stack, aside .stack { gap: .5rem; }
#marks { gap: .7rem; }
#marks h2 { display: flex; align-items: center; justify-content: space-between; margin: 0; }
#marks a { font-size: .85rem; white-space: nowrap; }
.item { display: flex; gap: .4rem; align-items: baseline; margin: 0; padding: .15rem 0; }
.item > :first-child { flex: 1; min-width: 0; white-space: pre-wrap; }
button, main > header .pill { padding: .15rem .65rem; font-size: .85rem; font-weight: 400; letter-spacing: 0; white-space: nowrap; }
h2 button { color: var(--ink); text-transform: none; }
button:disabled { opacity: .45; cursor: default; }
button.primary { border-color: var(--accent); background: var(--accent); color: var(--card); font-weight: 600; }
button.reuse { border-radius: .6rem; font-size: inherit; text-align: left; }
button[aria-pressed=true] { border-color: var(--accent); background: var(--accent-wash); }
input, textarea { padding: .2rem .5rem; border-radius: .5rem; }
input.unsaved { background: var(--ask-wash); }
textarea { display: block; width: 100%; margin-top: .3rem; }
footer { margin: 0; }
#outputs { margin-left: auto; }
#outputs.behind { color: var(--bad); font-weight: 600; }
#waiting { position: fixed; inset: auto .5rem .2rem auto; visibility: hidden; }
[aria-busy] #waiting { visibility: visible; transition: visibility 0s .4s; }
dialog { width: min(30rem, 100vw - 2rem); margin: auto 1rem 2.5rem auto; border: 1px solid var(--twig); border-radius: 1rem;
  background: var(--card); color: inherit; }
dialog[open] { display: grid; grid-template-columns: minmax(0, 1fr); gap: .6rem; }
.buttons { display: flex; flex-wrap: wrap; gap: .4rem; }
#withdraw { margin-left: auto; }
#fix-box { width: 61vw; margin: auto auto 2.5rem 1rem; }
#fix-box textarea { height: 45vh; font: .85rem / 1.5 var(--mono); tab-size: 4; }
#trial { min-height: 2.4rem; max-height: 25vh; overflow-y: auto; white-space: pre-wrap; }
.item pre { margin-top: .2rem; }
#alert { justify-items: start; width: min(40rem, 100vw - 2rem); margin: auto; border: 3px solid var(--bad); }
#alert::backdrop { background: #b8322a33; }
#reason { outline: 0; color: var(--bad); }
#unused { max-height: 40vh; margin: 0; overflow-y: auto; }
#unused:has(samp:empty) { display: none; }
#unused samp { white-space: pre-wrap; }
#unused kbd { margin: 0 .25em; }
/* The name, the marks and the gradebook's state stay on screen however narrow the window is. */
@media (max-width: 50rem) { main { grid-template: auto minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr); } #fix-box { width: 100vw; } }
`;
