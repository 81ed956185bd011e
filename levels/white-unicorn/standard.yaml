format: 2
game: white-unicorn
name: standard
tasks: skill  # dice, gentle-skill, skill or hard-skill, for players who do not choose
stop_early: false
cave_stars: false
challenge: false
flying: false
troll_block: false
shared_volcano: true
die: [0, 1, 2, 3, 4, 5]
winning_faces: [3, 4, 5]  # with dice, at a fountain or the volcano
coin: [unicorn, blank]  # flipped for the Coin, with dice
cards: {steps_1: 2, steps_2: 2, steps_3: 2, roll_again: 4, safe: 4, fountain: 4, exchange: 2}
troll_cards:
  {lose_coin: 1, lose_wings: 1, lose_gem: 1, lose_fireball: 1, lose_card: 2, back_to_start: 2,
   harmless: 4}
spaces:  # `at` is across and down from the middle of the map
  west-tunnel: {kind: tunnel, at: [-464, 0]}
  east-tunnel: {kind: tunnel, at: [464, 0]}
  northwest-outer-bend: {at: [-487, -118]}
  northwest-fountain: {kind: fountain, treasure: coin, at: [-438, -240]}
  northwest-star: {kind: star, treasure: coin, at: [-330, -308]}
  northwest-outer-unicorn: {kind: unicorn, at: [-172, -322]}
  north-outer-middle: {at: [0, -325]}
  northeast-outer-unicorn: {kind: unicorn, at: [172, -322]}
  northeast-star: {kind: star, treasure: wings, at: [330, -308]}
  northeast-fountain: {kind: fountain, treasure: wings, at: [438, -240]}
  northeast-outer-bend: {at: [487, -118]}
  northwest-inner-bend: {at: [-402, -66]}
  northwest-inner-unicorn: {kind: unicorn, at: [-388, -142]}
  northwest-start: {kind: start, at: [-340, -204]}
  northwest-toll: {kind: approach, at: [-266, -232]}
  north-inner-middle: {at: [-188, -238]}
  northeast-toll: {kind: approach, at: [-108, -238]}
  northeast-start: {kind: start, at: [214, -230]}
  northeast-inner-unicorn: {kind: unicorn, at: [300, -206]}
  northeast-inner-bend: {at: [394, -116]}
  southeast-outer-bend: {at: [487, 118]}
  southeast-fountain: {kind: fountain, treasure: gem, at: [438, 240]}
  southeast-star: {kind: star, treasure: gem, at: [330, 308]}
  southeast-outer-unicorn: {kind: unicorn, at: [172, 322]}
  south-outer-middle: {at: [0, 325]}
  southwest-outer-unicorn: {kind: unicorn, at: [-172, 322]}
  southwest-star: {kind: star, treasure: fireball, at: [-330, 308]}
  southwest-fountain: {kind: fountain, treasure: fireball, at: [-438, 240]}
  southwest-outer-bend: {at: [-487, 118]}
  southeast-inner-bend: {at: [394, 116]}
  southeast-inner-unicorn: {kind: unicorn, at: [282, 220]}
  southeast-start: {kind: start, at: [90, 240]}
  southeast-toll: {kind: approach, at: [-108, 238]}
  south-inner-middle: {at: [-188, 238]}
  southwest-toll: {kind: approach, at: [-266, 232]}
  southwest-start: {kind: start, at: [-340, 204]}
  southwest-inner-unicorn: {kind: unicorn, at: [-388, 142]}
  southwest-inner-bend: {at: [-402, 66]}
  toll-disc: {kind: disc, at: [-200, 0]}
  moat-1: {at: [-104, 10]}
  moat-2: {at: [-56, 76]}
  broken-bridge: {kind: bridge, at: [28, 118]}
  shore-1: {at: [122, 132]}
  shore-2: {at: [198, 120]}
  shore-3: {at: [262, 80]}
  dragon: {kind: dragon, at: [290, -2]}
  slope-1: {at: [252, -84]}
  slope-2: {at: [178, -114]}
  volcano: {kind: volcano, at: [96, -78]}
loops:  # one for each troll, from where he starts
  - [north-outer-middle, northeast-outer-unicorn, northeast-star, northeast-fountain,
     northeast-outer-bend, east-tunnel, southeast-inner-bend, southeast-inner-unicorn,
     southeast-start, southeast-toll, south-inner-middle, southwest-toll, southwest-start,
     southwest-inner-unicorn, southwest-inner-bend, west-tunnel, northwest-outer-bend,
     northwest-fountain, northwest-star, northwest-outer-unicorn]
  - [south-outer-middle, southwest-outer-unicorn, southwest-star, southwest-fountain,
     southwest-outer-bend, west-tunnel, northwest-inner-bend, northwest-inner-unicorn,
     northwest-start, northwest-toll, north-inner-middle, northeast-toll, northeast-start,
     northeast-inner-unicorn, northeast-inner-bend, east-tunnel, southeast-outer-bend,
     southeast-fountain, southeast-star, southeast-outer-unicorn]
inner:
  [toll-disc, moat-1, moat-2, broken-bridge, shore-1, shore-2, shore-3, dragon, slope-1,
   slope-2, volcano]
