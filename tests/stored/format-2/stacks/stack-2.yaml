format: 1
pieces:
  - {svg: layers.svg#boat, drop_at: 0}
  - {svg: layers.svg#crate, drop_at: 100}
  - {svg: layers.svg#egg, drop_at: 200}
  - {svg: layers.svg#clone, drop_at: 300}
