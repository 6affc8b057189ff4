import type { Size } from '@maze/core';
import type { ComponentChildren, VNode } from 'preact';
import { userSize } from '../../scene/cells.js';
import { clear } from '../../scene/reshape.js';
import { DIRECTIONS } from '../../scene/scene.js';
import { resizeTo, setRules } from '../../state/editing.js';
import { fillAtRandom } from '../../state/generating.js';
import { edit, redo, undo } from '../../state/history.js';
import { deskOf, type Tool } from '../../state/state.js';
import { setState } from '../../state/store.js';
import { toolOf, toolsFor } from '../../state/stroke.js';
import { useAppState, useMessages } from '../hooks.js';
import { Button, IconButton } from '../parts/buttons.js';
import { Choice, NumberField, Segments } from '../parts/fields.js';
import { Icon } from '../parts/icon.js';
import { Legend, Swatch, searchLegend } from '../parts/lesson.js';
import { GeneratorFields } from './generator-fields.js';
import { Outcome } from './outcome.js';
import { RouteFields, WorldFields } from './rule-fields.js';

const LONGEST_SIDE = 20_000;

export function EditPanel(): VNode {
  const { scene, past, future } = deskOf(useAppState());
  const { editor: t } = useMessages();
  const size = userSize(scene);
  const side = (name: keyof Size): VNode => (
    <NumberField
      label={t[name]}
      value={size[name]}
      least={1}
      most={LONGEST_SIDE}
      onChange={(length) => resizeTo({ ...size, [name]: length })}
    />
  );
  return (
    <>
      <Outcome />
      <div class="stack">
        <Tools />
        <div class="row spread">
          <div class="row">
            <IconButton icon="undo" shortcut="Ctrl+Z" label={t.undo} inactive={past.length === 0} onClick={undo} />
            <IconButton icon="redo" shortcut="Ctrl+Y" label={t.redo} inactive={future.length === 0} onClick={redo} />
          </div>
          <div class="row">
            <Button label={t.clear} onClick={() => edit(clear)} />
            <Button icon="random" label={t.fill} onClick={fillAtRandom} />
          </div>
        </div>
      </div>
      <div class="stack">
        <div class="fields">
          {side('rows')}
          {side('cols')}
          {scene.unit !== 'room' && (
            <Choice
              label={t.movesLabel}
              value={scene.rules.moves}
              choices={[4, 8] as const}
              names={t.moves}
              onChange={(moves) => setRules({ moves })}
            />
          )}
        </div>
        {scene.kind !== 'still' && <WorldFields />}
      </div>
      <div>
        {scene.kind === 'still' && <RouteFields />}
        <GeneratorFields />
      </div>
      <div class="footnotes">
        {scene.kind === 'still' && <Legend of={searchLegend(scene, true)} />}
        <p>{t.help}</p>
      </div>
    </>
  );
}

function Tools(): VNode {
  const state = useAppState();
  const { editor: t } = useMessages();
  const [tool, tools] = [toolOf(state), toolsFor(deskOf(state).scene)];
  const face = (name: Tool): ComponentChildren => [
    name === 'erase' || name === 'pan' ? <Icon name={name} /> : <Swatch of={name} />,
    t.tools[name],
  ];
  const faces = Object.fromEntries(tools.map((name) => [name, face(name)])) as Record<Tool, ComponentChildren>;
  return (
    <>
      <Segments
        class="tools"
        label={t.toolsLabel}
        value={tool}
        choices={tools}
        names={faces}
        onChange={(chosen) => setState({ tool: chosen })}
      />
      {tool === 'terrain' && (
        <NumberField
          label={t.terrainCost}
          value={state.terrainCost}
          least={2}
          most={99}
          onChange={(terrainCost) => setState({ terrainCost })}
        />
      )}
      {tool === 'blizzard' && (
        <Segments
          label={t.direction}
          value={state.blizzardDirection}
          choices={DIRECTIONS}
          names={t.directions}
          onChange={(blizzardDirection) => setState({ blizzardDirection })}
        />
      )}
    </>
  );
}
