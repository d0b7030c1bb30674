// Every repair that is tried on a file that compiles. The size says how much it adds to what the student wrote: small
// ones are tried first, and are preferred.
import { missingCondition } from "./conditions.ts";
import type { Edit } from "./edit.ts";
import * as expressions from "./expressions.ts";
import { missingImport } from "./imports.ts";
import * as lab from "./lab.ts";
import * as leftOut from "./left-out.ts";
import * as lists from "./lists.ts";
import * as literals from "./literals.ts";
import * as names from "./names.ts";
import * as objects from "./objects.ts";
import * as operators from "./operators.ts";
import * as statements from "./statements.ts";

type Row<Make> = [size: number, kind: string, ...makers: Make[]];

export const CHANGES: Row<Edit>[] = [
  [1, "A missing export", statements.missingExport],
  [1, "A wrong import", missingImport],
  [1, "A misspelt name", names.misspeltName],
  [1, "A name without this. in front", names.missingThis],
  [1, "Missing ()", expressions.missingCall],
  [1, "A missing return or yield", statements.missingReturn],
  [1, "A return too many", statements.extraReturn],
  [1, "Return, yield and yield* mixed up", statements.otherWayToGive],
  [1, "An unfilled array", objects.unfilledArray],
  [1, "A shared array", objects.sharedArray],
  [1, "A line too many", statements.extraLine],
  [1, "A wrong number", literals.offByOne, expressions.extraStep, expressions.missingStatus],
  [1, "True and false mixed up", literals.otherTruth],
  [1, "A wrong operator", operators.nearestOperator, operators.otherUpdate, operators.assignmentForComparison],
  [1, "Return, break and continue mixed up", statements.otherJump],
  [1, "A missing new or await", expressions.missingWord],
  [1, "A wrong declaration", statements.otherDeclaration, statements.otherField, statements.otherFunction],
  [1, "A return inside forEach", statements.loopForCallback],
  [1, "A new node that is never stored", objects.unstoredNode],
  [2, "A node that replaces the one that was there", objects.replacedNode],
  [2, "Objects compared by identity", objects.lookedUpByIdentity],
  [2, "A missing !", expressions.missingNot],
  [
    2,
    "A wrong string or pattern",
    literals.nearString,
    literals.otherQuotes,
    literals.nearPattern,
    literals.otherSeparator,
  ],
  [2, "A wrong kind of loop or branch", statements.otherLoop, statements.extraElse, statements.joinedWrongly],
  [2, "A wrong operator", operators.furtherOperator, operators.everyOperator, operators.missingUpdate],
  [2, "A missing conversion", operators.missingRounding, expressions.repeatsKept, expressions.missingAbs],
  [2, "A missing copy", objects.missingSetCopy, objects.missingCopy],
  [2, "A return that ends the search", statements.returnForRecord],
  [2, "A missing part of the format", lab.wrongListFormat],
  [2, "A word's end that is ignored", lab.ignoredFlag],
  [2, "A function given too many arguments", expressions.unwrappedCallback],
  [2, "A missing term", operators.missingFactor],
  [2, "A wrong kind of bracket", expressions.otherBrackets, expressions.indexForAt],
  [2, "Two things swapped", lists.swapped],
  [2, "A wrong method or field", names.otherMember, names.oppositeMember, names.memberForOpposite],
  [2, "A wrong value", names.flagForAnswer],
  [2, "A loop that runs the wrong way", statements.reversedLoop],
  [2, "Something extra", expressions.somethingExtra],
  [2, "A wrong table entry", literals.missingEntry, literals.wrongEntry],
  [2, "A wrong name", names.likeName],
  [3, "A Q without its U", lab.missingQu],
  [3, "A wrong value", names.nameForLookup],
  [3, "A wrong operator", operators.conditionalAssignment],
  [3, "A wrong number", literals.otherNumber],
  [3, "A wrong test for nothing", operators.otherTestForNothing, literals.otherNothing, expressions.missingGuard],
  [3, "A missing + 1 or - 1", expressions.missingStep],
  [3, "Missing brackets or ...", expressions.missingBrackets, expressions.missingSpread],
  [3, "A result that is dropped", statements.droppedResult, statements.missingAnswer],
  [3, "Something extra", lists.extraItem],
  [3, "A line in the wrong place", statements.movedLine],
  [4, "A wrong string or pattern", literals.otherString],
  [4, "A wrong operator", operators.updatedIndex],
  [4, "A wrong name", names.nameForConstant],
  [4, "A missing argument or item", lists.missingItem, lists.missingEarlierItems],
  [4, "A missing field", names.missingMember],
  [5, "A missing condition", missingCondition],
  [5, "A wrong value", names.otherValue, names.constantForName],
  [5, "A missing conversion", expressions.missingConversion],
  [5, "A missing term", expressions.missingTerm],
  [6, "Two things swapped", lists.swappedParameters],
  [6, "A wrong name", names.unlikeName],
  [6, "A missing condition", statements.missingIf],
];

/** These are one mistake, though the fix touches the lines at both ends of a stretch. Every other fix is one line. */
export const MOST_LINES: Record<string, number> = { "A return inside forEach": 30, "A line in the wrong place": 20 };

export const LINES_LEFT_OUT: Row<leftOut.Filling>[] = [
  [1, "A missing super()", leftOut.missingSuper],
  [1, "A line left out", leftOut.missingStatus],
  [2, "A line left out", leftOut.missingUndo, leftOut.missingStart, leftOut.missingMirror],
  [2, "A line left out", lab.missingStepForU, lab.missingLetterCheck, lab.missingBaseCase],
  [3, "A line left out", leftOut.missingExit, leftOut.missingReset, leftOut.missingAdvance, leftOut.missingStore],
  [
    3,
    "A line left out",
    leftOut.missingSkip,
    leftOut.missingAppend,
    leftOut.missingBounds,
    leftOut.missingRepeatTest,
    leftOut.missingClear,
  ],
  [4, "A line left out", leftOut.missingUpdate, leftOut.missingCheck, leftOut.missingSort],
  [5, "A line left out", leftOut.missingCopy],
];
