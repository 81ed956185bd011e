"""The puzzle trail."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "button.trail": "Back to the trail",
    "button.next-puzzle": "The next puzzle",
    "button.save-puzzle": "Make it a puzzle",
    "game.puzzles": "Puzzles",
    "notice.damaged-progress": "The puzzle stars were damaged. See the folder damaged.",
    "notice.newer-progress": "The puzzle stars need a newer Cloudcastle. New stars are not saved.",
    "notice.damaged-wins": "The stickers were damaged. See the folder damaged.",
    "notice.newer-wins": "The stickers need a newer Cloudcastle. New stickers are not saved.",
    "puzzle.choose": "Hop onto a puzzle!",
    "puzzle.all-solved": "You solved them all! Play any one again",
    "puzzle.goal.stack-all": "Stack them all",
    "puzzle.goal.star": "Build up to the star",
    "puzzle.goal.reach": "Reach out to the flag",
    "puzzle.goal.shake": "Build it strong enough for a shake",
    "puzzle.shake-now": "Now shake the table!",
    "puzzle.not-yet": "Not quite! Try a piece in another place",
    "puzzle.solved": "You did it!",
    "puzzle.saved": "Your puzzle is on the trail!",
    "puzzle.refused": "That cannot be a puzzle yet. Try a smaller, steadier tower!",
}
