import { ActionIcon, Button, Menu, Text } from '@mantine/core'
import {
  IconBoxMultiple,
  IconBoxOff,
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
  IconLock,
  IconMarquee2,
  IconPlayerPlay,
  IconArrowForwardUp as IconRedo,
  IconSquaresDiagonal,
  IconStackBack,
  IconStackBackward,
  IconStackForward,
  IconStackFront,
  IconTrash,
  IconArrowBackUp as IconUndo,
  IconZoomIn,
  IconZoomOut,
  type TablerIcon,
} from '@tabler/icons-react'
import type { ReactNode } from 'react'
import classes from './editor.module.css'
import { useTexts } from './texts.ts'
import type { Tool, ToolName, Tools } from './tools.ts'
import type { View } from './use-view.ts'

interface ToolbarProps {
  tools: Tools
  view: View
  onRawJson(): void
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
  ['forward', IconStackForward],
  ['backward', IconStackBackward],
  ['toBack', IconStackBack],
]

export function Toolbar({ tools, view, onRawJson }: ToolbarProps): ReactNode {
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
  const opener = (open: () => void, label: string, Icon: TablerIcon): ReactNode => (
    <ActionIcon variant="subtle" color="gray" aria-label={label} title={label} onClick={open}>
      <Icon size={18} stroke={1.6} />
    </ActionIcon>
  )
  const quiet = { variant: 'subtle', color: 'gray', size: 'xs', px: 8 }

  return (
    <div className={classes.toolbar}>
      <div>
        {button('undo', IconUndo)}
        {button('redo', IconRedo)}
      </div>
      <div>
        {button('cut', IconCut)}
        {button('copy', IconCopy)}
        {button('paste', IconClipboard)}
        {button('duplicate', IconSquaresDiagonal)}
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
        {button('group', IconBoxMultiple)}
        {button('ungroup', IconBoxOff)}
        {button('lock', IconLock)}
      </div>
      <div>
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
        <Button
          size="xs"
          variant={view.previewing ? 'filled' : 'default'}
          leftSection={<IconPlayerPlay size={15} />}
          aria-pressed={view.previewing}
          title={hint('preview')}
          onClick={tools.preview.run}
        >
          {t.tool.preview}
        </Button>
        {opener(onRawJson, t.rawJson, IconCode)}
        {opener(tools.listKeys.run, t.keyboard, IconKeyboard)}
      </div>
    </div>
  )
}
