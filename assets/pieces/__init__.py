"""The wooden pieces and the castle: their pictures, and the script that draws them."""
