# Each block's centre is over the block below, but the top three together are not over the base.
format: 1
pieces:
  - {name: base, box: [50, 30], drop_at: 0}
  - {name: second, box: [50, 30], drop_at: 15}
  - {name: third, box: [50, 30], drop_at: 30}
  - {name: top, box: [50, 30], drop_at: 45}
