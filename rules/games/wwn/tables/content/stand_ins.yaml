# The d30 table of temporary characters, for a player whose own has just died.
stand_ins:
  "1":
    name: Odrey
    text: A goatherd who has tracked one missing goat for three days and is sure you have it.
    scores: {con: 14, survive: 1}
  "2":
    name: Bassim
    text: A grave robber who has been following you on the grounds that you looked promising.
    scores: {dex: 14, notice: 1}
  "3":
    name: Tullo
    text: >-
      A barber-surgeon who heard the screaming and came running, a minute late, with the bill half
      written.
    scores: {int: 14, heal: 1}
  "4":
    name: Kesh
    text: A deserter who was hiding a few <<feet|steps>> away the whole time and feels bad about it.
    scores: {str: 14, survive: 1}
  "5":
    name: Imbry
    text: A sorcerer's apprentice, delivered to this spot by one mispronounced syllable.
    scores: {int: 14, magic: 1}
  "6":
    name: Harnet
    text: A coffin maker with a good eye for height, travelling in search of custom.
    scores: {str: 14, craft: 1}
  "7":
    name: Sefa
    text: A pilgrim sworn to go wherever a thrown stick points. It has just landed on your foot.
    scores: {wis: 14, survive: 1}
  "8":
    name: Dunmar
    text: The dead one's creditor, who has finally caught up and intends to protect the estate.
    scores: {cha: 14, notice: 1}
  "9":
    name: Pell
    text: A statue until a moment ago, when the curse ran out. Would like to know who won the war.
    scores: {con: 14, craft: 1}
  "10":
    name: Yarrin
    text: A midwife walking home from a hard birth by what was described as a short cut.
    scores: {wis: 14, heal: 1}
  "11":
    name: Ghesa
    text: A mapmaker who came to see why this part of the map is always left blank.
    scores: {int: 14, notice: 1}
  "12":
    name: Lisko
    text: A ballad singer who has trailed you for material and now needs a better ending.
    scores: {cha: 14, notice: 1}
  "13":
    name: Ulmo
    text: The last porter of another expedition, still carrying its folding bath.
    scores: {str: 14, survive: 1}
  "14":
    name: Nerrow
    text: A village curse lifter on the trail of one that got away. It went through here.
    scores: {wis: 14, magic: 1}
  "15":
    name: Brask
    text: A pit fighter who slipped a chain last night and is still wearing most of it.
    scores: {str: 14, heal: 1}
  "16":
    name: Tamsit
    text: A locksmith, brought here blindfolded by clients who then failed to come back.
    scores: {dex: 14, craft: 1}
  "17":
    name: Oru
    text: A sacrifice left nearby for a monster that never came. Too insulted to go home.
    scores: {cha: 14, survive: 1}
  "18":
    name: Welkin
    text: A kite scout whose line snapped over a different country this morning.
    scores: {dex: 14, notice: 1}
  "19":
    name: Maddoc
    text: A horse doctor, run out of the last town, who holds that people are much the same.
    scores: {con: 14, heal: 1}
  "20":
    name: Issel
    text: >-
      A sleeper from an ancient casket, woken by the noise and trained to repair things that no
      longer exist.
    scores: {int: 14, craft: 1}
  "21":
    name: Fenna
    text: A poacher who has come to ask which of you keeps treading on the snares.
    scores: {dex: 14, survive: 1}
  "22":
    name: Zahir
    text: A fake prophet, badly shaken, who foretold this exact death and came to check.
    scores: {cha: 14, magic: 1}
  "23":
    name: Grell
    text: A well digger who has just broken through from below and was expecting water.
    scores: {con: 14, craft: 1}
  "24":
    name: Anwe
    text: The dead one's cousin, arriving with a pie and a year of family news.
    scores: {con: 14, heal: 1}
  "25":
    name: Joss
    text: A tax assessor sent to count the hearths out here, and so far up to none.
    scores: {wis: 14, notice: 1}
  "26":
    name: Ketterin
    text: A failed necromancer who follows armed parties for practice and promises to ask first.
    scores: {int: 14, magic: 1}
  "27":
    name: Rook
    text: A stowaway who has been living off your baggage for a week and knows all your names.
    scores: {dex: 14, notice: 1}
  "28":
    name: Halvic
    text: An executioner on the road to make amends, with a list of forty families to visit.
    scores: {str: 14, heal: 1}
  "29":
    name: Sunniva
    text: A hedge witch who was a nearby toad until splashed with blood, and still eyes the flies.
    scores: {wis: 14, magic: 1}
  "30":
    name: Emeric
    text: A runaway heir in wedding clothes, who will go anywhere the search party would not.
    scores: {cha: 14, craft: 1}
