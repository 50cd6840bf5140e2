import { ActionIcon, Button, Menu, Text } from '@mantine/core'
import {
  IconChevronDown,
  IconClipboard,
  IconCode,
  IconCopy,
  IconCut,
  IconGrid4x4,
  IconKeyboard,
  IconLayoutAlignBottom,
  IconLayoutAlignCenter,
  IconLayoutAlignLeft,
  IconLayoutAlignMiddle,
  IconLayoutAlignRight,
  IconLayoutAlignTop,
  IconLayoutDistributeHorizontal,
  IconLayoutDistributeVertical,
  IconMarquee2,
  IconArrowForwardUp as IconRedo,
  IconSquaresDiagonal,
  IconStackBack,
  IconStackFront,
  IconTrash,
  IconArrowBackUp as IconUndo,
  IconZoomIn,
  IconZoomOut,
  type TablerIcon,
} from '@tabler/icons-react'
import { createElement, type ReactNode } from 'react'
import classes from './editor.module.css'
import { useTexts } from './texts.ts'
import type { Addition, Tool, ToolName, Tools } from './tools.ts'
import type { View } from './use-view.ts'

interface ToolbarProps {
  additions: Addition[]
  tools: Tools
  view: View
  onOpen(dialog: 'json' | 'keys'): void
}

const arrangements: [ToolName, TablerIcon][] = [
  ['alignLeft', IconLayoutAlignLeft],
  ['alignCentre', IconLayoutAlignCenter],
  ['alignRight', IconLayoutAlignRight],
  ['alignTop', IconLayoutAlignTop],
  ['alignMiddle', IconLayoutAlignMiddle],
  ['alignBottom', IconLayoutAlignBottom],
  ['distributeAcross', IconLayoutDistributeVertical],
  ['distributeDown', IconLayoutDistributeHorizontal],
  ['toFront', IconStackFront],
  ['toBack', IconStackBack],
  ['duplicate', IconSquaresDiagonal],
]

export function Toolbar({ additions, tools, view, onOpen }: ToolbarProps): ReactNode {
  const t = useTexts()

  /** The keys go on working after a click, as the canvas keeps the focus. */
  const runner = (tool: Tool) => (): void => {
    tool.run()
    view.stage.current?.focus({ preventScroll: true })
  }
  const hint = (name: ToolName): string => `${t.tool[name]} (${tools[name].keys[0]})`
  const button = (name: ToolName, Icon: TablerIcon): ReactNode => (
    <ActionIcon
      variant={tools[name].pressed ? 'light' : 'subtle'}
      color={tools[name].pressed ? undefined : 'gray'}
      aria-label={t.tool[name]}
      aria-pressed={tools[name].pressed}
      title={hint(name)}
      disabled={tools[name].disabled}
      onClick={runner(tools[name])}
    >
      <Icon size={18} stroke={1.6} />
    </ActionIcon>
  )
  const opener = (dialog: 'json' | 'keys', label: string, Icon: TablerIcon): ReactNode => (
    <ActionIcon
      variant="subtle"
      color="gray"
      aria-label={label}
      title={label}
      onClick={() => onOpen(dialog)}
    >
      <Icon size={18} stroke={1.6} />
    </ActionIcon>
  )
  const quiet = { variant: 'subtle', color: 'gray', size: 'xs', px: 8 }

  return (
    <div className={classes.toolbar}>
      <div>
        {additions.map((addition) => (
          <Button
            key={addition.name}
            {...quiet}
            variant="default"
            leftSection={createElement(addition.icon, { size: 16, stroke: 1.6 })}
            aria-label={addition.label}
            title={`${addition.label} (${addition.keys[0]})`}
            onClick={runner(addition)}
          >
            {addition.name}
          </Button>
        ))}
      </div>
      <div>
        {button('undo', IconUndo)}
        {button('redo', IconRedo)}
      </div>
      <div>
        {button('cut', IconCut)}
        {button('copy', IconCopy)}
        {button('paste', IconClipboard)}
        {button('remove', IconTrash)}
      </div>
      <div>
        <Menu
          position="bottom-start"
          returnFocus={false}
          onClose={() => view.stage.current?.focus()}
        >
          <Menu.Target>
            <Button {...quiet} rightSection={<IconChevronDown size={14} />}>
              {t.arrange}
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {arrangements.map(([name, Icon]) => (
              <Menu.Item
                key={name}
                leftSection={<Icon size={16} stroke={1.6} />}
                rightSection={
                  <Text span size="xs" c="dimmed" aria-hidden>
                    {tools[name].keys[0]}
                  </Text>
                }
                disabled={tools[name].disabled}
                onClick={tools[name].run}
              >
                {t.tool[name]}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
        {button('selectSeveral', IconMarquee2)}
        {button('snap', IconGrid4x4)}
      </div>
      <div>
        {button('zoomOut', IconZoomOut)}
        <Button {...quiet} w={56} px={0} title={hint('fit')} onClick={runner(tools.fit)}>
          {Math.round(view.scale * 100)} %
        </Button>
        {button('zoomIn', IconZoomIn)}
      </div>
      <div>
        {opener('json', t.rawJson, IconCode)}
        {opener('keys', t.keyboard, IconKeyboard)}
      </div>
    </div>
  )
}
