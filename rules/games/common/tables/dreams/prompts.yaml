# For a GM to post to the whole table.
prompts:
  dream-1:
    tone: dream
    themes: [death-of-loved-ones, falling]
    text: >-
      Someone you miss is mending a net on the roof, and has saved you the other end. What do you
      talk about?

  dream-2:
    tone: dream
    text: >-
      You find an extra room in the house where you grew up, and it has been kept ready for you.
      What is in it?

  dream-3:
    tone: dream
    text: A river stops to let you cross and asks a small favour in return. What does it want?

  dream-4:
    tone: dream
    themes: [injury]
    text: You are very old, and a child has asked about your scar. How do you tell it?

  dream-5:
    tone: dream
    text: >-
      Everything you ever lost is laid out on a market stall, and you can afford one thing. Which?

  dream-6:
    tone: dream
    text: >-
      The moon comes down to drink at the horse trough and does not mind being stroked. What do you
      whisper to it?

  dream-7:
    tone: dream
    text: >-
      A letter arrives from the end of the journey, in your own writing, one line long. What does it
      say?

  dream-8:
    tone: dream
    text: >-
      You smell one particular meal from across a hundred <<miles|kilometres>> of wilderness. Who is
      cooking it?

  dream-9:
    tone: dream
    text: >-
      Your companions are all children, and have made you leader of the den. What is your first
      decree?

  dream-10:
    tone: dream
    text: >-
      An animal you once were kind to has risen very high in the world and sends for you. What is
      your reward?

  dream-11:
    tone: dream
    text: >-
      The stars have been rearranged into a map of tomorrow, with one place circled. What is there?

  dream-12:
    tone: dream
    text: >-
      You are given one afternoon of your life to have again, exactly as it was. Which do you
      choose?

  dream-13:
    tone: dream
    themes: [falling]
    text: >-
      An old enemy is holding your ladder, and holding it well. What are you climbing up to reach?

  dream-14:
    tone: dream
    text: >-
      It snows indoors, warm, and each flake is something nice that was said behind your back. Which
      one do you catch?

  dream-15:
    tone: dream
    text: You plant your walking stick and it bursts into leaf. What fruit does it bear?

  dream-16:
    tone: dream
    text: >-
      A door in a hillside opens on the sound of people waiting for you before they start. What is
      the occasion?

  dream-17:
    tone: dream
    text: You can fly, but only at walking pace and about a <<yard|metre>> up. Who do you go to show?

  dream-18:
    tone: dream
    themes: [deep-water]
    text: >-
      A stranger on a ferry knows the end of the song you have only ever had half of. Who taught you
      the first half?

  dream-19:
    tone: dream
    themes: [unreality]
    text: Your shadow comes back from a day off, sunburnt and happy. Where has it been?

  dream-20:
    tone: dream
    text: >-
      The wilderness asks you to name one of its hills after somebody. Whose name do you give it?

  dream-21:
    tone: dream
    text: >-
      You put down your pack and it goes on without you, promising to manage. What do you do with
      the day?

  dream-22:
    tone: dream
    text: >-
      Someone has left a lamp in a window for you every night since you went. Whose window is it?

  nightmare-1:
    tone: nightmare
    themes: [abandonment, losing-yourself, unreality]
    text: >-
      You come home and they have laid your place at the table, for someone who is already sitting
      in it. What is it doing better than you?

  nightmare-2:
    tone: nightmare
    themes: [being-hunted, unreality]
    text: >-
      Something outside the tent is trying your companions’ voices, one after another. Which one
      gets you to come out?

  nightmare-3:
    tone: nightmare
    themes: [confinement, corpses, death-of-loved-ones]
    text: >-
      You are digging, and the spade strikes the roof of your own house. What can you hear inside?

  nightmare-4:
    tone: nightmare
    themes: [being-watched, dying]
    text: >-
      Everyone you meet glances just above your head and then speaks to you very gently. What is up
      there?

  nightmare-5:
    tone: nightmare
    themes: [being-watched, guilt]
    text: >-
      A bell rings once for every lie you have told, and the village has come out to count. Which
      stroke cracks it?

  nightmare-6:
    tone: nightmare
    themes: [abandonment, unreality]
    text: Your footprints have turned round and are going back without you. What do they know?

  nightmare-7:
    tone: nightmare
    themes: [harm-to-children]
    text: You are handed a bundle and told not to let it wake. What is moving in it?

  nightmare-8:
    tone: nightmare
    themes: [guilt]
    text: >-
      The one you failed has set up a stall and is selling your excuses. Which is going cheapest?

  nightmare-9:
    tone: nightmare
    themes: [being-watched, sexual-content, unreality]
    text: >-
      There is one more sleeper in the camp than there was at dusk. Whose blanket is it sharing?

  nightmare-10:
    tone: nightmare
    themes: [corpses]
    text: >-
      A tailor is sewing something long and white, and keeps looking up to check your shoulders.
      What do you offer him to work slower?

  nightmare-11:
    tone: nightmare
    themes: [abandonment, unreality]
    text: >-
      You reach the end of the journey, and it is the first morning again, and only you remember.
      Who do you leave behind this time?

  nightmare-12:
    tone: nightmare
    themes: [abandonment, losing-yourself, unreality]
    text: Your reflection is packing to leave. What was the last straw?

  nightmare-13:
    tone: nightmare
    themes: [being-hunted]
    text: >-
      The road behind you is being rolled up by two quiet men, and they are gaining. What do you
      drop to go faster?

  nightmare-14:
    tone: nightmare
    themes: [death-of-loved-ones, guilt]
    text: >-
      A voice in the well offers to spare all but one of you, and thanks you for answering so
      quickly. What did you say?

  nightmare-15:
    tone: nightmare
    themes: [paralysis, possession, unreality]
    text: >-
      You open your mouth to call for help and somebody else’s voice says that everything is fine.
      Whose is it?

  nightmare-16:
    tone: nightmare
    themes: [abuse, harm-to-children, sexual-content]
    text: All the doors of your childhood home open on the same room. What happened there?

  nightmare-17:
    tone: nightmare
    themes: [dolls, unreality]
    text: >-
      The scarecrows have been brought in from the fields and given your companions’ names. How do
      you tell which are which?

  nightmare-18:
    tone: nightmare
    themes: [being-hunted, being-watched, sexual-content]
    text: >-
      Something has been leaving you presents, each a little more personal. What is on your blanket
      tonight?

  nightmare-19:
    tone: nightmare
    themes: [being-watched, guilt]
    text: >-
      You are on trial, and the only witness is an animal that saw everything. What does it say?

  nightmare-20:
    tone: nightmare
    themes: [being-hunted, darkness]
    text: The sun comes up, sees something behind you, and goes back down. Do you turn round?

  nightmare-21:
    tone: nightmare
    themes: [corpses, guilt]
    text: A polite stranger returns something you buried, washed and mended. What is it?

  nightmare-22:
    tone: nightmare
    themes: [death-of-loved-ones, losing-yourself]
    text: >-
      You are forgetting one face, a feature at a time, and can feel who is taking it. Whose face is
      going?
