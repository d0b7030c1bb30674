# "grade init" writes a course's own copy of this file. docs/rubric.md explains each setting.
formatVersion: 1
assignment: backtracking
title: Backtracking Lab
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
  - id: reuse
    title: boggleWordsWithReuse runs on the public sample
  - id: no-reuse
    title: boggleWords runs on the public sample
    seconds: 20
  - id: duplicates
    title: removeDuplicates runs on the public sample

sections:
  - id: reuse
    title: boggleWordsWithReuse
    checks:
      - id: finds-words
        title: Yields words that are on the board, and not ones whose letters are missing
        points: 1
        hint: Find the square's letter along the sides, then go down.
      - id: directions
        title: Steps in all eight directions and reaches every edge
        points: 2
        hint: A word may start on any square, and a square has up to eight neighbours.
      - id: neighbours
        title: Never wraps round an edge or jumps a square
        points: 1
        hint: Test the row and the column separately before you step.
      - id: comes-back
        title: Finds words whose path comes back to a square
        points: 2
        hint: This function keeps no marks at all.
      - id: every-step-moves
        title: Never stays on a square
        points: 1
        hint: Leave out the offset (0, 0).
      - id: whole-words
        title: Yields only whole words
        points: 1
        hint: Yield only where isWord is true.
      - id: any-length
        title: Finds words of any length, and goes on past a word
        points: 2
        hint: After a yield, go on down. With reuse a word can have more than sixteen letters.
      - id: plain-q
        title: Reads q as plain q
        points: 1
        hint: The Qu rule of Part 1 does not apply here.
      - id: unsorted-sides
        title: Finds a letter wherever it is along the sides
        points: 2
        hint: Follow side until you find the letter or reach null.
      - id: empty
        title: Copes with an empty dictionary
        points: 1
        hint: The empty dictionary is null.
      - id: checks-yes
        title: Given a word that is there, yields it and no other
        points: 4
        hint: Drop a path as soon as the given word does not start with it.
      - id: checks-no
        title: Given a word that is not there, yields nothing
        points: 4
        hint: The word must be in the dictionary as well as on the board.
      - id: lazy
        title: Yields its first word at once, however many paths there are
        points: 4
        hint: Use yield and yield* in the search itself, with no array in between.
      - id: walks
        title: Walks the dictionary as it walks the board
        points: 4
        hint: Let the board choose which letter to look for next.
      - id: many-boards
        title: Yields the right words on real boards
        points: 10
        seconds: 4
        hint: These points follow the share of your words that are right, so fix the other checks first.

  - id: no-reuse
    title: boggleWords
    checks:
      - id: finds-words
        title: Yields words that are on the board, and not ones whose letters are missing
        points: 1
        seconds: 20
        hint: Start from boggleWordsWithReuse, and remember the path.
      - id: no-square-twice
        title: Uses no square twice in a word
        points: 4
        hint: The first square is part of the path too.
      - id: backtracking
        title: Frees a square when it backs out, and tells equal letters apart
        points: 3
        hint: Pass a longer copy of the path down, or undo each mark after the yield*.
      - id: dead-ends
        title: Finds a word that ends with nowhere left to go
        points: 1
        hint: Take the letter first and test for a word at once.
      - id: checks
        title: Given a word, yields only that word, or nothing
        points: 2
        hint: The rule against reuse holds for a given word too.
      - id: lazy
        title: Yields its first word at once, walking the dictionary with the board
        points: 3
        hint: Use yield and yield* in the search itself, with no array in between.
      - id: independent
        title: Is not disturbed by another search that is paused
        points: 1
        hint: A generator may never be finished, so keep its marks inside it.
      - id: many-boards
        title: Yields the right words on real boards
        points: 5
        seconds: 4
        hint: These points follow the share of your words that are right, so fix the other checks first.

  - id: duplicates
    title: removeDuplicates
    checks:
      - id: adjacent
        title: Removes repeats that stand together
        points: 2
        hint: Keep an item only if you have not kept it already.
      - id: apart
        title: Removes repeats that stand apart
        points: 3
        hint: The items are in no order.
      - id: keeps-the-rest
        title: Keeps every different item
        points: 2
        hint: A plain object is a poor set, as it already has keys such as "constructor".
      - id: any-items
        title: Works on numbers and other items, as well as strings
        points: 1
        hint: 3 and "3" are different items, and 0 is an item too.
      - id: new-array
        title: Returns a new array and leaves its argument alone
        points: 1
        hint: sort and splice change the array that they are called on.
      - id: many-lists
        title: Gets many random lists right
        points: 1
        hint: Try a list in which an item comes three or four times.
