# A short race for the youngest: one ring, one kind troll, and no need for an exact roll.
format: 3
game: white-unicorn
name: first-game
tasks: gentle-skill
guided: true  # she stops at a fountain that she needs, and goes in, for good, when she needs no more
shared_volcano: true
die: [0, 1, 2, 3, 4, 5]
winning_faces: [3, 4, 5]
coin: [unicorn, unicorn, blank]
cards: {steps_2: 3, steps_3: 3, roll_again: 4, fountain: 4}
troll_cards: {lose_card: 1, back_to_start: 2, harmless: 3}
spaces:
  northeast-start: {kind: start, at: [90, -296]}
  southeast-start: {kind: start, at: [90, 318]}
  northwest-start: {kind: start, at: [-90, -296]}
  southwest-start: {kind: start, at: [-90, 318]}
  coin-fountain: {kind: fountain, treasure: coin, at: [-400, -215]}
  northwest-unicorn: {kind: unicorn, at: [-262, -282]}
  northeast-unicorn: {kind: unicorn, at: [262, -282]}
  wings-fountain: {kind: fountain, treasure: wings, at: [400, -215]}
  east-bend: {at: [474, -70]}
  east-unicorn: {kind: unicorn, at: [474, 90]}
  gem-fountain: {kind: fountain, treasure: gem, at: [400, 235]}
  southeast-unicorn: {kind: unicorn, at: [262, 304]}
  southwest-unicorn: {kind: unicorn, at: [-262, 304]}
  fireball-fountain: {kind: fountain, treasure: fireball, at: [-400, 235]}
  toll: {kind: approach, at: [-474, 90]}
  west-unicorn: {kind: unicorn, at: [-474, -70]}
  toll-disc: {kind: disc, at: [-284, 40]}
  moat: {at: [-176, 104]}
  broken-bridge: {kind: bridge, at: [-50, 152]}
  shore: {at: [86, 168]}
  meadow: {at: [226, 152]}
  dragon: {kind: dragon, at: [334, 48]}
  slope: {at: [226, -84]}
  volcano: {kind: volcano, at: [86, -62]}
loops:
  - [east-bend, east-unicorn, gem-fountain, southeast-unicorn, southeast-start, southwest-start,
     southwest-unicorn, fireball-fountain, toll, west-unicorn, coin-fountain, northwest-unicorn,
     northwest-start, northeast-start, northeast-unicorn, wings-fountain]
inner: [toll-disc, moat, broken-bridge, shore, meadow, dragon, slope, volcano]
