// Generated from the two protocol.hpp by scripts/record. The C++ says what each part means.

export type Screen = "home" | "fermi" | "roshambo" | "casino" | "stats" | "assist" | "odds" | "lock" | "calendar" | "ladder" | "challenges" | "unfinished" | "retry";

export interface Place {
  screen: Screen;
  menuName: string;
  keys: string;
  listed: boolean;
}

export interface NavigatorView {
  screen: Screen;
  title: string;
  warning: string;
  offer: string;
  accept: string;
  dismiss: string;
  places: Place[];
}

export interface Command {
  id: string;
  name: string;
  menuName: string;
  keys: string;
  enabled: boolean;
  pressed: boolean | null;
}

export interface Buttons {
  bar: string[];
  aids: string[];
  finished: string[];
}

export type Look = "body" | "heading" | "note" | "error" | "praise" | "hint" | "card";

export interface Line {
  text: string;
  look: Look;
}

export interface Option {
  name: string;
  meaning: string;
}

export type Keyboard = "text" | "numeric" | "decimal";

export interface Field {
  id: string;
  caption: string;
  text: string;
  placeholder: string;
  options: Option[];
  chosen: number;
  columns: number;
  beside: boolean;
  error: string;
  box: boolean;
  keyboard: Keyboard;
}

export interface Parcel {
  text: string;
  copy: string;
  share: string;
  copied: string;
}

export interface DialogView {
  number: number;
  title: string;
  lines: Line[];
  fields: Field[];
  note: string;
  accept: string;
  dismiss: string;
  question: boolean;
  cautious: boolean;
  parcel: Parcel | null;
}

export interface Frame {
  title: string;
  notice: string;
  commands: Command[];
  buttons: Buttons;
  dialog: DialogView | null;
}

export type Progress = "untried" | "begun" | "won" | "lost" | "practised";

export interface DailyCard {
  screen: Screen;
  id: string;
  name: string;
  flavour: string;
  progress: Progress;
  state: string;
}

export interface WeekDay {
  name: string;
  solved: boolean;
  stars: number;
  today: boolean;
}

export interface WeekView {
  days: WeekDay[];
  description: string;
  streak: string;
}

export interface HomeLink {
  id: string;
  art: string;
  name: string;
  line: string;
  description: string;
}

export interface HomeView {
  subtitle: string;
  icon: string;
  today: DailyCard[];
  week: WeekView;
  next: string;
  series: HomeLink[];
  resumes: HomeLink[];
  gamesName: string;
  games: HomeLink[];
  toolsName: string;
  tools: HomeLink[];
}

export interface Tab {
  screen: Screen;
  name: string;
  description: string;
  current: boolean;
}

export interface SecretView {
  length: number;
  digits: string;
  found: boolean;
  description: string;
  pegs: boolean;
}

export type Clue = "fermi" | "pico" | "nano";

export interface Tile {
  digit: string;
  clue: Clue | null;
  word: string;
  description: string;
  peg: boolean;
  mark: Clue | null;
  pencil: string;
}

export interface Count {
  clue: Clue;
  tint: Clue;
  text: string;
  number: number;
}

export interface Row {
  number: number;
  tiles: Tile[];
  counts: Count[];
  description: string;
  cited: boolean;
}

export interface BoardView {
  name: string;
  counted: boolean;
  rows: Row[];
  entry: Row;
  typing: boolean;
  cursor: number | null;
  room: number | null;
}

export interface LegendView {
  clues: Tile[];
  description: string;
}

export interface Figure {
  value: string;
  caption: string;
}

export type Tint = "good" | "bad" | "neutral" | "accent";

export interface Bar {
  label: string;
  size: number;
  figure: string;
  tint: Tint;
  observed: number | null;
}

export interface BarChart {
  caption: string;
  bars: Bar[];
  full: number;
  description: string;
}

export interface Series {
  name: string;
  points: [number, number][];
}

export interface Tick {
  value: number;
  label: string;
}

export interface LineChart {
  axis: string;
  series: Series[];
  description: string;
  levels: Tick[];
  marks: Tick[];
  spins: number;
}

export interface Card {
  art: string;
  title: string;
  summary: string;
  parts: (
    | { kind: "Line[]"; value: Line[] }
    | { kind: "Figure[]"; value: Figure[] }
    | { kind: "BarChart"; value: BarChart }
    | { kind: "LineChart"; value: LineChart })[];
  button: string;
}

export interface Report {
  name: string;
  edition: number;
  warning: string;
  cards: Card[];
}

export interface Example {
  caption: string;
  row: Row;
  lesson: string;
  description: string;
}

export interface EndingView {
  week: WeekView;
  milestone: string;
  wait: string;
}

export interface FermiView {
  tabs: Tab[];
  secret: SecretView;
  status: string;
  detail: string;
  board: BoardView;
  legend: LegendView | null;
  advice: string;
  keys: Tile[];
  over: boolean;
  review: Report | null;
  example: Example | null;
  ending: EndingView | null;
}

export interface Correction {
  turn: number;
  name: string;
}

export interface AssistView {
  tabs: Tab[];
  status: string;
  detail: string;
  board: BoardView;
  corrections: Correction[];
  guess: Field;
  clues: Tile[];
  instruction: string;
  legend: LegendView | null;
}

export interface SlotView {
  digit: string;
  faint: boolean;
  description: string;
  selected: boolean;
}

export interface NoteView {
  digit: string;
  mark: Clue | null;
  faint: boolean;
  pencil: boolean;
  lit: boolean;
  barred: boolean;
  clue: Clue | null;
  description: string;
}

export interface ClueView {
  number: number;
  digits: NoteView[];
  text: string;
  description: string;
  inUse: boolean;
}

export interface NoteRow {
  name: string;
  digits: NoteView[];
  description: string;
  selected: boolean;
}

export interface LockView {
  tabs: Tab[];
  status: string;
  detail: string;
  hint: string;
  codeName: string;
  code: SlotView[];
  opened: boolean;
  cluesName: string;
  clues: ClueView[];
  notesName: string;
  notes: NoteRow[];
  pencilling: boolean;
  keys: Tile[];
  stepsName: string;
  steps: string[];
  over: boolean;
  ending: EndingView | null;
}

export interface DayView {
  number: number;
  progress: Progress;
  description: string;
  open: boolean;
  today: boolean;
}

export interface MonthView {
  name: string;
  weekdays: string[];
  blanks: number;
  days: DayView[];
  summary: string;
}

export interface CalendarView {
  kind: Field;
  month: MonthView;
  note: string;
}

export interface ThrowView {
  side: string;
  art: string;
  won: boolean;
  lost: boolean;
  description: string;
}

export interface Revelation {
  heading: string;
  text: string;
}

export type Outcome = "win" | "loss" | "tie";

export interface MatchView {
  user: string;
  computer: string;
  outcome: Outcome;
  letter: string;
  expected: string;
}

export interface RecentView {
  room: number;
  earlier: number;
  matches: MatchView[];
  expectedName: string;
  description: string;
}

export type Move = "rock" | "paper" | "scissors";

export interface MoveView {
  move: Move;
  id: string;
  name: string;
  key: string;
  description: string;
}

export interface RoShamBoView {
  opponent: string;
  opponentDescription: string;
  face: string;
  speech: string;
  user: ThrowView;
  computer: ThrowView;
  verdict: string;
  reason: string;
  revealed: Revelation;
  tallies: string[];
  goal: string;
  stake: string;
  balance: string;
  recent: RecentView;
  moves: MoveView[];
  over: boolean;
  stars: number;
}

export interface SeatView {
  picture: string;
  heading: string;
  greeting: string;
  fields: Field[];
}

export interface WheelView {
  pockets: number;
  pick: number | null;
  winners: number[];
  stop: number;
  angle: number | null;
  spinning: boolean;
  description: string;
}

export interface TableView {
  player: string;
  verdict: string;
  detail: string;
  balance: string;
  credit: string;
  spin: string;
  canSpin: boolean;
  chartName: string;
  chart: LineChart;
  chartNote: string;
  goal: string;
}

export interface ChallengeReview {
  verdict: string;
  detail: string;
  report: Report;
}

export interface CasinoView {
  seated: boolean;
  seat: SeatView;
  wheel: WheelView;
  table: TableView;
  number: Field;
  wager: Field;
  odds: string;
  review: ChallengeReview | null;
  advised: string;
}

export interface OddsView {
  fields: Field[];
  status: string;
  results: Report;
}

export interface ListItem {
  number: number;
  id: string;
  art: string;
  name: string;
  line: string;
  state: string;
  done: boolean;
  next: boolean;
  description: string;
  stars: number;
  result: number;
}

export interface ListView {
  art: string;
  summary: string;
  intro: string;
  items: ListItem[];
}

export interface TransferView {
  note: string;
  exportName: string;
  importName: string;
  fileName: string;
  mostBytes: number;
  canExport: boolean;
  canImport: boolean;
}

export interface StatsView {
  report: Report;
  transfer: TransferView;
}

export interface Menu {
  name: string;
  help: string;
  about: string;
  aboutText: string;
  close: string;
  busy: string;
  appearance: Field;
  animations: Field;
  language: string;
  automatic: string;
}

export interface BadLink {
  heading: string;
  cause: string;
}

export interface SavedFile {
  name: string;
  text: string;
}

export interface Cues {
  announcements: string[];
  focus: string;
  animate: boolean;
  clipboard: string;
  file: SavedFile | null;
  options: string;
  language: string | null;
}

export interface Order {
  number: number;
  job: string;
}

export interface Scene {
  window: NavigatorView;
  frame: Frame;
  body:
    | { kind: "HomeView"; value: HomeView }
    | { kind: "FermiView"; value: FermiView }
    | { kind: "AssistView"; value: AssistView }
    | { kind: "LockView"; value: LockView }
    | { kind: "CalendarView"; value: CalendarView }
    | { kind: "RoShamBoView"; value: RoShamBoView }
    | { kind: "CasinoView"; value: CasinoView }
    | { kind: "OddsView"; value: OddsView }
    | { kind: "ListView"; value: ListView }
    | { kind: "StatsView"; value: StatsView };
  share: string;
  menu: Menu;
  badLink: BadLink | null;
  cues: Cues;
  link: string;
  query: [string, string][];
  leftOne: boolean;
  bookmark: string;
  order: Order | null;
  download: string | null;
}

export type Browser = "other" | "safari" | "homeScreen";

export interface Moment {
  today: string;
  milliseconds: number;
  screen: Screen;
  dialog: number;
  minutesLeft: number;
  browser: Browser;
}

export type Reach = "changes" | "glance" | "all";

export interface Needs {
  reach: Reach;
  game: number;
  days: string[];
  trials: boolean;
}

export interface GameRow {
  id: number;
  open: [number, number] | null;
  daily: string | null;
  record: string;
}

export interface MovesRow {
  game: number;
  first: number;
  moves: string;
}

export interface Fetched {
  reach: Reach;
  withMoves: number[];
  lastId: number;
  games: GameRow[];
  moves: MovesRow[];
}

export interface Changes {
  games: GameRow[];
  emptied: number[];
  moves: MovesRow[];
}

export type Trouble = "blocked" | "full" | "newer" | "cleared" | "lost";

export interface AssignmentCard {
  art: string;
  title: string;
  task: string;
  state: string;
  link: string;
}

export interface Control {
  id: string;
  name: string;
  enabled: boolean;
  pressed: boolean;
}

export interface CodeView {
  name: string;
  file: string;
  keys: string;
  saved: string;
  faultyLine: number;
  fault: string;
}

export interface Problem {
  heading: string;
  advice: string;
  line: number;
  traceback: string;
  place: string;
}

export interface Milestone {
  name: string;
  figure: string;
  at: number;
  reached: boolean;
}

export interface ScoreView {
  verdict: string;
  figures: Figure[];
  grades: Milestone[];
  at: number;
  gap: string;
  full: boolean;
}

export type TestState = "passed" | "failed" | "untried";

export interface TestView {
  state: TestState;
  stateName: string;
  name: string;
  points: string;
  evidence: string;
  hint: string;
}

export interface CostlyView {
  heading: string;
  rows: Row[];
  left: string;
  ownName: string;
  own: Row;
  bestName: string;
  best: Row;
}

export interface ResultsView {
  score: ScoreView;
  nextStep: string;
  warning: string;
  barsName: string;
  bars: Bar[];
  barsNote: string;
  testsName: string;
  tests: TestView[];
  costlyName: string;
  costly: CostlyView[];
}

export interface ReplayView {
  name: string;
  rivals: string[];
  rival: number;
  caption: string;
  habit: string;
  stepName: string;
  step: number;
  steps: number;
  earlier: string;
  later: string;
  ownName: string;
  rivalName: string;
  recent: RecentView;
  outcome: string;
  thought: string;
}

export interface HintsView {
  names: string[];
  hints: string[];
  note: string;
  next: Control | null;
}

export interface TryView {
  number: number;
  name: string;
  score: string;
  change: string;
  tint: Tint;
  note: string;
  restore: string;
  description: string;
}

export interface BenchView {
  tools: Control[];
  actions: Control[];
  tabs: Control[];
  warning: string;
  handout: string;
  code: CodeView;
  outputName: string;
  output: string;
  outputNote: string;
  edition: number;
  resultsNote: string;
  problem: Problem | null;
  results: ResultsView | null;
  change: Line | null;
  nextStepName: string;
  hint: Control | null;
  replay: ReplayView | null;
  hints: HintsView;
  triesNote: string;
  tries: TryView[];
  duel: RoShamBoView | null;
  thinking: string;
}

export interface Activity {
  text: string;
  share: number | null;
  retry: string;
}

export type ErrandKind = "check" | "run" | "duel" | "throw";

export interface Errand {
  kind: ErrandKind;
  assignment: string;
  code: string;
  move: Move;
}

export interface Dispatch {
  number: number;
  errand: Errand;
  patience: number;
}

export interface Effects {
  code: string | null;
  undoable: boolean;
  line: number;
  chooseFile: boolean;
  download: SavedFile | null;
  announcement: string;
  animate: boolean;
  focus: string;
}

export interface LabScene {
  title: string;
  heading: string;
  backName: string;
  backLink: string;
  refusal: string;
  intro: string;
  cards: AssignmentCard[];
  bench: BenchView | null;
  activity: Activity;
  unsaved: boolean;
  wantsPython: boolean;
  dispatch: Dispatch | null;
  mostMemory: number;
  mostDisk: number;
  mostPrinted: number;
  mostCodeBytes: number;
  effects: Effects;
}

export interface Link {
  path: string;
  values: [string, string][];
  bookmark: string;
  options: string;
  language: string | null;
  languages: string[];
}

export interface Recording {
  rival: string;
  start: string;
  score: number;
  pairs: string;
}

export interface Checked {
  points: number;
  score: number;
  games: number[][];
  recordings: Recording[];
  results: ResultsView;
}

export interface Findings {
  problem: Problem | null;
  checked: Checked | null;
  duel: RoShamBoView | null;
}

export type Loss = "notFetched" | "notStarted" | "stalled" | "crashed";

export interface Actions {
  follow: [Link];
  prepare: [];
  wake: [];
  missLanguage: [];
  missEngines: [];
  finishJob: [number, string];
  exportFile: [];
  importFile: [number];
  acceptOffer: [];
  dismissOffer: [];
  dismissWarning: [];
  run: [string];
  open: [Screen];
  showHelp: [];
  changeLanguage: [string];
  edit: [string, string];
  choose: [string, number];
  accept: [];
  dismiss: [];
  reportUnreadable: [string];
  followLink: [string];
  playDay: [number];
  playItem: [number];
  addDigit: [number];
  typeDigit: [number];
  selectSlot: [number];
  slideSlot: [number];
  pressCard: [number];
  showShared: [boolean];
  pressDigit: [number];
  typeCode: [number];
  turnNote: [number, number];
  selectInLock: [number];
  slideInLock: [number];
  typeGuess: [string];
  turnClue: [number];
  typeClue: [number | null, string, string];
  pasteClues: [string];
  correct: [number];
  playMove: [Move];
  submit: [];
  pick: [number];
  spin: [];
  stopWheel: [];
}

export interface LabActions {
  follow: [[string, string][]];
  notePython: [number, number];
  noteSandbox: [boolean];
  noteProgress: [number];
  finish: [number, Findings];
  lose: [Loss];
  retry: [];
  press: [string];
  edit: [string];
  openFile: [string, number, string | null];
  restore: [number];
  showRival: [number];
  showThrow: [number];
  play: [Move];
  wake: [];
  print: [string];
}
