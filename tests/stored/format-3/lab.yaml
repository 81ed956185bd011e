format: 1
friction: 0.5
pieces:
  - {name: "1", box: [50, 30], at: [0, 15]}
  - {name: "2", box: [50, 30], at: [3, 45]}
  - {name: "3", box: [50, 30], at: [-2, 75]}
  - {name: "4", box: [50, 30], at: [4, 105]}
  - {name: "5", box: [50, 30], at: [1, 135]}
  - {name: roof, polygon: [[-25, 0], [25, 0], [0, 30]], at: [1, 150]}
loads:
  - {"on": roof, at: [1, 160], newtons: [0, -0.04905]}
