# Usage: bash pictures.sh ICON.svg
# Makes the program's icon and the installer's two pictures in the current folder.
set -euo pipefail

for size in 16 20 24 32 40 48 64 256; do
    rsvg-convert --width $size --height $size --output "icon-$size.png" "$1"
done
icotool --create --output icon.ico icon-??.png --raw icon-256.png

# Twice the size at which they are shown on an ordinary screen.
convert -size 328x628 'xc:#2b1a5e' icon-256.png -geometry +36+90 -composite -alpha off BMP3:side.bmp
convert -size 300x114 xc:white icon-256.png -geometry 84x84+196+15 -composite -alpha off BMP3:header.bmp
