# Built-in pictures, one a line.
# emoji: the Symbola glyph to draw. Without it the picture is pictures/NAME.svg.
# shape: what the filled outline looks like. Only pictures whose outline is
#   still chunky and recognisable at about 30 x 36 cells have one.
acorn: {shape: An acorn in its cap}
airplane: {shape: A plane from the side}
alien: {}
ambulance: {}
anchor: {shape: A ship's anchor}
ankylosaurus: {}
apple: {shape: An apple with a leaf}
astronaut: {}
banana: {}
barn: {}
bear: {shape: A sitting teddy bear}
bee: {}
bell: {shape: A bell with a clapper}
bicycle: {emoji: 🚲}
bone: {shape: A bone with knobbly ends}
brontosaurus: {shape: A dinosaur with a long neck}
bus: {}
butterfly: {shape: A butterfly with open wings}
car: {shape: A small car from the side}
carrot: {shape: A carrot with leaves}
castle: {shape: A castle with three towers}
cat: {shape: A sitting cat with its tail up}
caterpillar: {}
cave: {}
cheese: {}
chick: {}
circle: {shape: A circle}
comet: {}
cow: {}
crab: {}
crown: {shape: A crown with three points}
diamond: {shape: A diamond standing on its point}
dog: {}
dragon: {shape: A sitting dragon with a wing}
duck: {shape: A swimming duck}
earth: {}
elephant: {shape: An elephant with a curled trunk}
fern: {}
fir-tree: {shape: A fir tree with three tiers}
fire-engine: {}
fish: {shape: A round fish with a forked tail}
flower: {}
frog: {shape: A sitting frog}
ghost: {shape: A ghost with its arms out}
gnome: {}
heart: {shape: A plump heart}
hedgehog: {emoji: 🦔}
hen: {shape: A plump hen}
hexagon: {shape: A hexagon}
honey: {}
hospital: {}
house: {shape: A house with a chimney}
ice-cream: {shape: An ice cream cone}
island: {}
key: {}
ladybug: {}
leaf: {shape: A pointed leaf}
lighthouse: {}
little-star: {}
monkey: {}
moon: {shape: A crescent moon}
mouse: {shape: A mouse with big round ears}
mushroom: {shape: A mushroom with a wide cap}
nest: {}
octopus: {}
pear: {shape: A pear with a leaf}
pig: {}
planet: {}
pond: {}
princess: {}
pterodactyl: {}
pumpkin: {shape: A pumpkin with a stalk}
rabbit: {shape: A sitting rabbit with long ears}
rainbow: {}
ring: {shape: A wide ring with a hole}
robot: {shape: A standing robot}
rocket: {shape: An upright rocket with fins}
sailboat: {shape: A boat with two sails}
satellite: {}
school: {}
seaweed: {}
sheep: {}
shell: {}
snail: {}
snowman: {shape: A snowman in a top hat}
squirrel: {shape: A squirrel with a bushy tail}
star: {shape: A plump five-pointed star}
starfish: {}
station: {}
stegosaurus: {}
strawberry: {}
submarine: {shape: A submarine with a periscope}
sun: {shape: A sun with pointed rays}
sunflower: {emoji: 🌻}
t-rex: {shape: A standing dinosaur with open jaws}
tractor: {shape: A tractor with a tall cab}
train: {shape: A steam engine}
treasure: {}
tree: {shape: A round leafy tree}
triangle: {shape: A triangle pointing up}
triceratops: {}
turtle: {shape: A walking turtle}
ufo: {shape: A flying saucer}
umbrella: {shape: An open umbrella}
unicorn: {shape: A standing unicorn}
volcano: {}
watermelon: {emoji: 🍉}
whale: {shape: A spouting whale}
yarn: {}
