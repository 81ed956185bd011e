format: 3
game: stacking
name: With friends
extends: easy
friends: [hippo, crab]
