# "grade init" writes a course's own copy of this file. docs/rubric.md explains each setting.
formatVersion: 1
assignment: boggle
title: Boggle Lab
version: 1
handIn: Hand in `handin.zip` where and when your course says.

# This seed is public. Choose one of your own, and keep it from students.
seed: sample-seed

studentView:
  failingInputs: false
  onGradescope: after_published

# The most that a slip can cost, once a repair of that one line is proved. docs/slips.md has more.
slips:
  mostLost: 15

limits:
  seconds: 1
  memoryMB: 400

samples:
  - id: solver
    title: findWords runs on the public sample
    seconds: 20
  - id: trie
    title: The Trie runs on the public sample

sections:
  - id: solver
    title: Solver
    checks:
      - id: finds-words
        title: Finds words that are on the board, and not ones whose letters are missing
        points: 1
        seconds: 20
        hint: Follow the pseudocode in the handout, and try it on the traced example.
      - id: straight
        title: Steps up, down, left and right
        points: 1
        hint: List the eight (row, column) offsets and make sure that your loops make each one.
      - id: diagonals
        title: Steps along all four diagonals
        points: 1
        hint: A square in the middle has eight neighbours, not four.
      - id: edges
        title: Reaches every edge and corner
        points: 1
        hint: Rows and columns run from 0 to 3, and a word may start on any square.
      - id: neighbours
        title: Never wraps round an edge or jumps a square
        points: 1
        hint: Test the row and the column separately before you step.
      - id: no-reuse
        title: Uses no square twice in a word
        points: 1
        hint: Mark a square when you step on it, the first one too.
      - id: repeated-letters
        title: Tells apart two squares with the same letter
        points: 1
        hint: It is squares that may not repeat; letters and trie nodes may.
      - id: backtracking
        title: Frees a square when it backs out
        points: 1
        hint: Every way out of the recursive call must undo its mark.
      - id: longer-words
        title: Goes on past a word to longer ones
        points: 1
        hint: After you record a word, keep searching from the same square.
      - id: dead-ends
        title: Finds a word that ends with nowhere left to go
        points: 1
        hint: Take the letter first and test for a word at once, before looking at any neighbour.
      - id: whole-words
        title: Gives only whole words of the lexicon
        points: 1
        hint: Reaching a node is not enough; containsEmptyString says whether a word ends there.
      - id: once-each
        title: Gives each word once
        points: 1
        hint: A word can have several paths, from one square or from many.
      - id: qu
        title: Reads a Q square as QU
        points: 2
        hint: On a Q square, take two steps in the trie and add two letters to the word.
      - id: qu-always
        title: Never reads a Q square as a plain Q
        points: 1
        hint: If the trie has no U after the Q, the path ends there.
      - id: short-words
        title: Gets the shortest words right
        points: 1
        hint: The handout says how short a word may be.
      - id: long-words
        title: Finds a word that takes every square
        points: 1
        hint: With a Q square, sixteen squares spell seventeen letters.
      - id: empty
        title: Copes with an empty lexicon, and never gives the empty string
        points: 1
        hint: A word takes at least one square, and getChild may give null at the very first step.
      - id: fresh-calls
        title: Starts afresh on each call
        points: 1
        hint: Keep the marks and the found words inside findWords, not at the top of the file.
      - id: pruning
        title: Walks the trie with the board, and drops a path that no word starts with
        points: 6
        hint: Return as soon as getChild gives null.
      - id: many-boards
        title: Gives the right words on real boards
        points: 10
        seconds: 4
        hint: These points follow the share of your words that are right, so fix the other checks first.

  - id: trie
    title: Trie
    checks:
      - id: linked-nodes
        title: Keeps its words in a tree of nodes, and nowhere else
        points: 2
        hint: A Set, an array or a ProvidedTrie inside the class does not count; add must build nodes.
      - id: add-contains
        title: Contains the words that were added, and no others
        points: 4
        hint: Walk down one slot for each letter, making a node where there is none.
      - id: whole-words
        title: Tells a word from the start of a word
        points: 3
        hint: Only isWord says that a word ends at a node.
      - id: add-result
        title: Returns true from add exactly when the word is new
        points: 2
        hint: Look at isWord before you set it.
      - id: nodes
        title: Has Trie nodes with isWord and 26 children, a in slot 0
        points: 2
        hint: "Use those two names, without a # in front, and give children its 26 slots from the start."
      - id: separate
        title: Shares nothing between two tries
        points: 1
        hint: Make the array of children in each instance; no static or top-level state.
      - id: empty-string
        title: Treats the empty string as a word like any other
        points: 3
        hint: The empty string is the root's own isWord.
      - id: is-empty
        title: Is empty exactly when it holds no word
        points: 2
        hint: Look at both isWord and the children.
      - id: get-child
        title: Gives the subtrie for a letter from getChild
        points: 3
        hint: Slot 0 is a and slot 25 is z.
      - id: get-child-null
        title: Gives null from getChild for an empty slot or a number out of range
        points: 1
        hint: An index outside an array gives undefined, which is not null.
      - id: contains-only-looks
        title: Is not changed by contains
        points: 1
        hint: contains must not share the code that makes missing nodes.
      - id: iterator
        title: Iterates over its words in alphabetical order
        points: 3
        hint: Take a node's own word first, then its children from a to z.
      - id: iterator-current
        title: Gives a new, up-to-date iterator each time
        points: 1
        hint: Build the list afresh for each call of iterator.
      - id: to-string
        title: Lists its words in toString as [a, at, bat]
        points: 2
        hint: Join the list with a comma and a space, inside square brackets.
      - id: listing-empty-string
        title: Lists the empty string too
        points: 1
        hint: The empty string comes first, so with "a" the trie prints as [, a].
      - id: size
        title: Counts its words with size
        points: 1
        hint: Count the nodes whose isWord is true, the root too.
      - id: contains-illegal
        title: Contains no word with a character outside a to z
        points: 2
        hint: Capitals count as outside, and contains returns false rather than throw.
      - id: add-illegal
        title: Refuses to add a word with a character outside a to z
        points: 2
        hint: JavaScript lets you write children[-32] without any error, so test each letter yourself.
      - id: no-nodes-left
        title: Leaves no nodes behind when it refuses a word
        points: 1
        hint: Test the whole word before you make the first node.
      - id: random-calls
        title: Agrees with a set over many random calls, in its subtries too
        points: 2
        seconds: 2
        hint: Fix the other trie checks first; this one needs them all at once.
      - id: real-words
        title: Holds and lists thousands of real words
        points: 1
        seconds: 4
        hint: Try npm run lookup with the full lexicon.

  - id: programs
    title: Programs
    checks:
      - id: boggle-words
        title: boggle prints the words on a board, one a line
        points: 3
        seconds: 20
        hint: The lexicon file is process.argv[2] and the board file is process.argv[3].
      - id: boggle-lexicon
        title: boggle reads an untidy lexicon as readLexicon does
        points: 1
        hint: The simplest way is to call readLexicon.
      - id: boggle-skips
        title: boggle skips lexicon lines outside a to z
        points: 1
        hint: Skip the whole line, and go on with the next.
      - id: boggle-errors
        title: boggle reports missing arguments and unreadable files
        points: 2
        hint: Print the message with console.error, and set process.exitCode to 1.
      - id: lookup-words
        title: lookup prints the trie, then the given words that it contains
        points: 3
        seconds: 2
        hint: Take the words as they were typed, from process.argv[3] on.
      - id: lookup-lexicon
        title: lookup reads an untidy lexicon as readLexicon does, and needs no words
        points: 1
        hint: Call readLexicon, and remember that the words to look up are optional.
      - id: lookup-skips
        title: lookup skips lexicon lines outside a to z, and takes given words as typed
        points: 1
        hint: If your add throws for such a word, catch that for each word and go on.
      - id: lookup-errors
        title: lookup reports missing arguments and unreadable files
        points: 2
        hint: Print the message with console.error, and set process.exitCode to 1.
      - id: clean-output
        title: Prints nothing else on standard output
        points: 1
        hint: Look for console.log in solver.ts and trie.ts as well as in the programs.

  - id: handin
    title: Hand-in
    checks:
      - id: types
        title: Has no type errors
        points: 4
        hint: npm run check lists them all.
      - id: name
        title: The README gives your name
        points: 2
        hint: Write under the heading "Name".
      - id: known-problems
        title: The README gives known problems and design decisions
        points: 2
        hint: '"None" is enough, if it is true.'
      - id: honor-code
        title: The README gives the honor code
        points: 2
        hint: Write the pledge under the heading "Honor code".
