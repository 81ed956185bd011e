format: 2
game: white-unicorn
extends: standard
tasks: gentle-skill
shared_volcano: false
