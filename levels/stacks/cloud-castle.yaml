# The end of a game of Cloud Stacking that the expert bot won.
format: 1
friction: 0.5
ground: cloud-castle
pieces:
  - {name: blue-cloud-5, piece: blue-cloud, at: [114.495, 182.46], angle: -11.22, flip: true}
  - {name: glitterluck, piece: unicorn, at: [-105.431, 129.885], angle: 1.41, flip: true}
  - {name: magicswirl, piece: unicorn, at: [107.554, 272.261], angle: 1.64, flip: true}
  - {name: rosalie, piece: foal, at: [-71.158, 288.446], angle: 9.09, flip: true}
  - {name: stardust, piece: unicorn, at: [85.096, 130.55], flip: true}
  - {name: white-cloud-1, piece: white-cloud, at: [-72.064, 255.106], angle: 9.81}
  - {name: white-cloud-2, piece: white-cloud, at: [104.071, 229.473], angle: 2.24, flip: true}
  - {name: white-cloud-3, piece: white-cloud, at: [-85.483, 163.276], angle: -19.52, flip: true}
  - {name: white-cloud-4, piece: white-cloud, at: [112.574, 205.254], angle: -3.06, flip: true}
  - {name: white-cloud-5, piece: white-cloud, at: [112.755, 159.775], angle: -13.56, flip: true}
  - {name: wonderflower, piece: unicorn, at: [-100.869, 208.316], angle: -5.37}
