extension Report {
  static let markup: String = """
    <header>
      <h1 id="title"></h1>
      <span id="totals" class="quiet"></span>
      <div id="finder">
        <input id="search" type="search" placeholder="Search views, attributes and writes" aria-label="Search">
        <div id="results" hidden></div>
      </div>
    </header>
    <section id="updates"><h2>Updates</h2><div id="timeline"></div></section>
    <section id="views"><h2>Views</h2><div id="tree" class="scroll"></div></section>
    <section id="frames"><h2>Frames, as they are now</h2><svg id="picture" role="img" aria-label="Frames"></svg></section>
    <section id="about"><h2 id="subject"></h2><div id="details" class="scroll"></div></section>
    <section id="causes">
      <div class="bar">
        <h2 id="heading"></h2>
        <button id="previous">‹ Back</button>
        <input id="position" type="range" min="0" aria-label="Step">
        <button id="next">Step ›</button>
        <span id="count" class="quiet"></span>
        <span id="legend">
          <i class="changed"></i>changed <i class="created"></i>new <i class="cutOff"></i>cut off <i class="checked"></i>checked
        </span>
      </div>
      <div id="sentence"></div>
      <div id="canvas" class="scroll"><svg id="graph"></svg></div>
    </section>
    """

  static let style: String = """
    :root { color-scheme: light dark; --page: #f3f4f6; --card: #fff; --ink: #1c1f24; --quiet: #636a75; --line: #d9dce1;
      --accent: #1f62d6; --pick: #dfeafe; --changed: #ffc680; --created: #b5e6b8; --cutOff: #aed3ff; --checked: #e2e2e2; }
    @media (prefers-color-scheme: dark) {
      :root { --page: #15171b; --card: #202329; --ink: #e8eaed; --quiet: #9aa1ac; --line: #3a3f48; --accent: #7db0ff;
        --pick: #273a5c; --changed: #8a5212; --created: #27622e; --cutOff: #24548c; --checked: #44484f; }
    }
    * { box-sizing: border-box; }
    body { margin: 0; padding: 10px; height: 100vh; min-height: 620px; background: var(--page); color: var(--ink);
      font: 13px/1.45 Inter, system-ui, sans-serif; display: grid; gap: 8px;
      grid-template: "head head head" auto "time time time" auto "views frames about" minmax(0, 1fr)
        "causes causes causes" minmax(0, 1.15fr) / minmax(0, 1fr) minmax(0, 1.3fr) minmax(0, 1.7fr); }
    header { grid-area: head; display: flex; gap: 14px; align-items: baseline; }
    h1 { margin: 0; font-size: 17px; }
    h2 { margin: 0 0 4px; font-size: 12px; color: var(--quiet); }
    h3 { margin: 10px 0 2px; font-size: 13px; }
    section { background: var(--card); border: 1px solid var(--line); border-radius: 8px; padding: 8px 10px;
      display: flex; flex-direction: column; min-width: 0; }
    #updates { grid-area: time; } #views { grid-area: views; } #frames { grid-area: frames; }
    #about { grid-area: about; } #causes { grid-area: causes; }
    .scroll { overflow: auto; flex: 1; min-height: 0; }
    .quiet { color: var(--quiet); }
    button, input { font: inherit; color: inherit; }
    button { background: none; border: 0; padding: 0; text-align: left; cursor: pointer; }
    #finder { margin-left: auto; position: relative; width: 380px; }
    #search { width: 100%; padding: 4px 8px; border: 1px solid var(--line); border-radius: 6px; background: var(--card); }
    #results { position: absolute; z-index: 1; left: 0; right: 0; max-height: 60vh; overflow: auto; padding: 4px;
      background: var(--card); border: 1px solid var(--line); border-radius: 6px; box-shadow: 0 6px 20px #0003; }
    #results > * { display: block; width: 100%; padding: 2px 6px; overflow-wrap: anywhere; }
    #results button:hover, .row:hover, .picked { background: var(--pick); }
    #timeline { display: flex; gap: 2px; overflow-x: auto; }
    #timeline button { flex: none; min-width: 26px; height: 54px; display: flex; flex-direction: column; justify-content: end;
      text-align: center; font-size: 10px; border-radius: 4px; padding: 0 3px; }
    #timeline b { display: block; width: 100%; background: var(--checked); border-radius: 2px; }
    #timeline .bodies b { background: var(--changed); }
    .row { display: flex; white-space: nowrap; border-radius: 4px; }
    .row .twist { flex: none; width: 16px; color: var(--quiet); }
    .row .name { flex: 1; }
    .ran::after { content: "ran"; margin-left: 6px; padding: 0 5px; border-radius: 8px; font-size: 10px; background: var(--changed); }
    #picture { flex: 1; min-height: 0; width: 100%; }
    #picture rect { fill: none; stroke: var(--line); vector-effect: non-scaling-stroke; }
    #picture .window { fill: var(--page); }
    #picture .view { fill: transparent; stroke: var(--quiet); cursor: pointer; }
    #picture .view.ran { fill: var(--changed); fill-opacity: .3; }
    #picture .view.picked { stroke: var(--accent); stroke-width: 2; }
    #picture text { fill: var(--ink); pointer-events: none; white-space: pre; }
    #details { overflow-wrap: anywhere; } #details ol, #details ul { margin: 0; padding-left: 22px; } #details p { margin: 0; }
    #details .finding { margin: 4px 0; padding: 4px 8px; border-left: 3px solid var(--changed); background: var(--page); }
    td, th { padding: 0 12px 0 0; text-align: left; vertical-align: top; } th { color: var(--quiet); font-weight: 500; }
    td:not(:last-child), th { white-space: nowrap; }
    .bar { display: flex; gap: 8px; align-items: center; flex-wrap: wrap; }
    .bar h2 { margin: 0; }
    .bar button { padding: 1px 9px; border: 1px solid var(--line); border-radius: 6px; }
    .bar button:disabled { opacity: .4; cursor: default; }
    #legend { margin-left: auto; }
    #legend i { display: inline-block; width: 10px; height: 10px; margin: 0 4px 0 8px; border-radius: 3px; background: var(--fill); }
    #sentence { min-height: 22px; max-height: 60px; overflow: auto; margin: 4px 0; overflow-wrap: anywhere; }
    .written, .invalidated, .changed { --fill: var(--changed); } .created { --fill: var(--created); }
    .cutOff { --fill: var(--cutOff); } .checked { --fill: var(--checked); }
    .node { cursor: pointer; } .node rect { fill: var(--fill, var(--card)); stroke: var(--line); }
    .node text { fill: var(--ink); font-size: 11px; } .node .place { font-size: 9.5px; opacity: .75; }
    .node.body text:first-of-type { font-weight: 700; }
    .node.current rect { stroke: var(--accent); stroke-width: 2.5; } .node.later { opacity: .45; }
    .edge { fill: none; stroke: var(--quiet); opacity: .55; } .edge.idle { stroke-dasharray: 3 3; }
    .edge.current { stroke: var(--accent); stroke-width: 2; opacity: 1; }
    """
}
