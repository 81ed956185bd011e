# A round arch with no buttresses. Only friction keeps its feet from sliding apart.
format: 1
friction: 0.5
pieces:
  - name: left-foot
    polygon: [[-70, 0], [-63.07, 30.37], [-90.1, 43.39], [-100, 0]]
    at: [0, 0]
  - name: left-2
    polygon: [[-63.07, 30.37], [-43.64, 54.73], [-62.35, 78.18], [-90.1, 43.39]]
    at: [0, 0]
  - name: left-3
    polygon: [[-43.64, 54.73], [-15.58, 68.24], [-22.25, 97.49], [-62.35, 78.18]]
    at: [0, 0]
  - name: keystone
    polygon: [[-15.58, 68.24], [15.58, 68.24], [22.25, 97.49], [-22.25, 97.49]]
    at: [0, 0]
  - name: right-3
    polygon: [[15.58, 68.24], [43.64, 54.73], [62.35, 78.18], [22.25, 97.49]]
    at: [0, 0]
  - name: right-2
    polygon: [[43.64, 54.73], [63.07, 30.37], [90.1, 43.39], [62.35, 78.18]]
    at: [0, 0]
  - name: right-foot
    polygon: [[63.07, 30.37], [70, 0], [100, 0], [90.1, 43.39]]
    at: [0, 0]
