// Stands in for Lucide's runtime, whose context and options the view does not use. It draws the same SVG.
import { h, type FunctionalComponent } from 'vue'

interface IconData {
  node: [tag: string, attributes: Record<string, string>][]
}

export default function createLucideIcon({ node }: IconData): FunctionalComponent<{ size?: number }> {
  const Icon: FunctionalComponent<{ size?: number }> = ({ size = 24 }, { attrs }) =>
    h(
      'svg',
      {
        width: size,
        height: size,
        viewBox: '0 0 24 24',
        fill: 'none',
        stroke: 'currentColor',
        'stroke-width': 2,
        'stroke-linecap': 'round',
        'stroke-linejoin': 'round',
        'aria-hidden': attrs['aria-label'] ? undefined : true,
      },
      node.map(([tag, attributes]) => h(tag, attributes)),
    )
  Icon.props = ['size']
  return Icon
}
