extension Report {
  /// Draws the steps around the current one, or the attributes around a chosen one, in columns from cause to effect.
  static let graphScript: String = #"""
    const nodeLimit = 70;
    const box = { width: 164, height: 34, column: 196, row: 42 };
    const readers = group(attributes.length, index => attributes[index].inputs);
    const outcomes = {
      written: "was written", invalidated: "was told to run again", created: "ran for the first time", changed: "ran, and changed",
      cutOff: "has the same value as before, so the update stops here", checked: "was checked, and did not need to run",
    };
    let links = { update: null };

    // Breadth first, taking only a few neighbours of each, so that one wide node does not fill the picture.
    function around(centre, neighbours) {
      const found = new Set([centre]);
      for (const node of found) {
        for (const side of neighbours(node)) for (const next of side.slice(0, 10)) if (found.size < nodeLimit) found.add(next);
      }
      return [...found];
    }

    function drawNodes(nodes, inputsOf, describe, current) {
      const shown = new Set(nodes);
      const inputs = new Map(nodes.map(node => [node, inputsOf(node).filter(input => shown.has(input) && input !== node)]));
      const places = new Map();
      const heights = [];
      const place = node => {
        if (places.has(node)) return places.get(node);
        places.set(node, { column: 0, row: 0 });
        const before = inputs.get(node).map(place);
        const column = Math.max(-1, ...before.map(({ column }) => column)) + 1;
        const row = Math.max(heights[column] ?? 0, before.length ? Math.min(...before.map(({ row }) => row)) : 0);
        heights[column] = row + 1;
        return places.set(node, { column, row, x: 4 + column * box.column, y: 4 + row * box.row }).get(node);
      };
      nodes.forEach(place);
      const edges = nodes.flatMap(node => inputs.get(node).map(input => {
        const [from, to] = [places.get(input), places.get(node)];
        const [x, y, end] = [from.x + box.width, from.y + box.height / 2, to.y + box.height / 2];
        const idle = ["cutOff", "checked"].includes(describe(input).outcome);
        return make("path", {
          class: `edge${idle ? " idle" : ""}${node === current ? " current" : ""}`,
          d: `M${x} ${y} C${x + 24} ${y} ${to.x - 24} ${end} ${to.x} ${end} m-5 -3 l5 3 l-5 3`,
        });
      }));
      const cut = (text, length) => text.length > length ? text.slice(0, length - 1) + "…" : text;
      const boxes = nodes.map(node => {
        const { attribute, outcome, isLater, onclick } = describe(node);
        const { name, purpose, view } = attributes[attribute];
        const { x, y } = places.get(node);
        return make("g", {
          class: ["node", outcome, purpose === "body" && "body", isLater && "later", node === current && "current"].filter(Boolean).join(" "),
          transform: `translate(${x} ${y})`, "data-name": name, onclick,
        }, make("rect", { width: box.width, height: box.height, rx: 6 }), make("title", {}, name),
          make("text", { x: 7, y: 14 }, cut(name, 26)),
          make("text", { x: 7, y: 27, class: "place" }, cut(view === undefined ? "" : title(views[view]), 30)));
      });
      byId("graph").setAttribute("width", heights.length * box.column);
      byId("graph").setAttribute("height", Math.max(0, ...heights) * box.row + 4);
      byId("graph").replaceChildren(...edges, ...boxes);
      byId("graph").querySelector(".node.current")?.scrollIntoView({ block: "nearest", inline: "center" });
    }

    // A new attribute has no causes but its owner, so its other edges come from the graph.
    function linksOf(update) {
      if (links.update === update) return links;
      const [first, own] = [firstStep(update), stepsOf(update)];
      const latest = new Map();
      const causes = own.map((step, offset) => {
        const read = attributes[step.attribute].inputs.map(input => latest.get(input))
          .filter(cause => step.outcome === "created" || steps[cause]?.outcome === "created");
        const triggers = (step.writes ?? []).map(write => writes[write].trigger);
        const known = [...read, ...triggers].filter(cause => cause >= first);
        latest.set(step.attribute, first + offset);
        return step.outcome === "created" && known.length ? known : [...step.causes.filter(cause => cause >= first), ...known];
      });
      const effects = group(own.length, offset => causes[offset]);
      return links = { update, causes: step => causes[step - first], effects: step => (effects.get(step) ?? []).slice(0, 10).map(n => n + first) };
    }

    function pickStep(step, isStepping = true) {
      state.isStepping = isStepping;
      const [first, count] = [firstStep(state.update), stepsOf(state.update).length];
      state.step = Math.max(first, Math.min(step, first + count - 1));
      byId("previous").disabled = state.step <= first;
      byId("next").disabled = state.step >= first + count - 1;
      Object.assign(byId("position"), { max: Math.max(0, count - 1), value: state.step - first });
      if (count === 0) return attributes.length && pickAttribute(archive.updateStack.at(-1) ?? 0);
      const { number, event } = updates[state.update];
      const { causes, effects } = linksOf(state.update);
      const nodes = count <= nodeLimit ? Array.from({ length: count }, (_, offset) => first + offset)
        : around(state.step, node => [causes(node), effects(node)]).sort((a, b) => a - b);
      const { attribute, outcome } = steps[state.step];
      byId("heading").textContent = `Update ${number}${event ? `, after ${event}` : ""}`;
      byId("count").textContent = `Step ${state.step - first + 1} of ${count}${nodes.length < count ? `, and the ${nodes.length - 1} nearest` : ""}`;
      byId("sentence").textContent = (sentences[state.step] ?? [`${attributes[attribute].name} ${outcomes[outcome]}`]).join(". ") + ".";
      drawNodes(nodes, causes, node => ({ ...steps[node], isLater: state.isStepping && node > state.step, onclick: () => pickStep(node) }), state.step);
    }

    function pickAttribute(index) {
      const { name, value, inputs } = attributes[index];
      const touched = new Map(stepsOf(state.update).map(step => [step.attribute, step.outcome]));
      const nodes = around(index, node => [attributes[node].inputs, readers.get(node) ?? []]).slice(0, 30);
      byId("heading").textContent = `The graph around ${name}`;
      byId("count").textContent = `${nodes.length} of ${counted(attributes.length, "attribute")}`;
      byId("sentence").textContent = `${name}${value === undefined ? "" : ` = ${value}`} reads `
        + `${counted(inputs.length, "attribute")}, and is read by ${(readers.get(index) ?? []).length}.`;
      drawNodes(nodes, node => attributes[node].inputs,
        node => ({ attribute: node, outcome: touched.get(node), onclick: () => pickAttribute(node) }), index);
    }
    """#
}
