# The end of a game of Cloud Stacking that the expert bot won.
format: 1
friction: 0.5
ground: cloud-castle
pieces:
  - {name: blue-cloud-4, piece: blue-cloud, at: [-99.642, 299.136], angle: 27.72, flip: true}
  - {name: blue-cloud-5, piece: blue-cloud, at: [-105.871, 246.509], angle: 26.34}
  - {name: glitterluck, piece: unicorn, at: [-121.417, 196.637], angle: 6.96}
  - {name: magicswirl, piece: unicorn, at: [68.453, 275.101], angle: -7.09}
  - {name: rosalie, piece: foal, at: [-117.206, 351.976], angle: 31.86}
  - {name: stardust, piece: unicorn, at: [-90.715, 130.554], angle: 0.01, flip: true}
  - {name: white-cloud-1, piece: white-cloud, at: [-104.969, 321.963], angle: 30.13, flip: true}
  - {name: white-cloud-2, piece: white-cloud, at: [-108.232, 269.968], angle: 26.37, flip: true}
  - {name: white-cloud-3, piece: white-cloud, at: [72.474, 231.166], angle: -15.43, flip: true}
  - {name: white-cloud-4, piece: white-cloud, at: [72.922, 205.523], angle: -20.64, flip: true}
  - {name: white-cloud-5, piece: white-cloud, at: [78.617, 111.969], angle: -2.09, flip: true}
  - {name: wonderflower, piece: unicorn, at: [90.63, 153.867], angle: -6.1, flip: true}
