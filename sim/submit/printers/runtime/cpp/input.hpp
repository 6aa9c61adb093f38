// The kit in C++11: reading, and cursors.
//@ input

string inputLine;
char *unread = &inputLine[0];

void nextLine() {
    if (!getline(cin, inputLine)) inputLine.clear();
//@ input wideGaps
    // A byte order mark, a space of Unicode and a Ctrl-Z are spaces too.
    for (char &c : inputLine) {
        const uchar *at = reinterpret_cast<uchar *>(&c);
        if (c != 26 && at[0] < 0xC2) continue;
        int size = c == 26 ? 1 : at[0] < 0xE0 ? 2 : 3;
        int code = size == 2 ? (c & 31) << 6 | (at[1] & 63) : size == 3 ? (c & 15) << 12 | (at[1] & 63) << 6 | (at[2] & 63) : c;
        for (int gap : {26, 0x85, 0xA0, 0x1680, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000, 0xFEFF})
            if (at[0] < 0xF0 && (code == gap || (0x2000 <= code && code <= 0x200A))) memset(&c, ' ', size);
    }
//@ input
    unread = &inputLine[0];
}
bool isGap(char c) { return c == ' ' || c == ',' || ('\t' <= c && c <= '\r'); }
bool moreOnLine() {
    while (isGap(*unread)) unread++;
    return *unread;
}
bool moreInput() {
    while (!moreOnLine() && cin) nextLine();
    return *unread;
}
//@ readInt: input
ll readInt() { return moreInput() ? strtoll(unread, &unread, 10) : 0; }
//@ letters

char toLower(char c) { return 'A' <= c && c <= 'Z' ? c + 32 : c; }
bool isLetter(char c) { return 'a' <= toLower(c) && toLower(c) <= 'z'; }
bool isDigit(char c) { return '0' <= c && c <= '9'; }
//@ Names: letters wordsOf

// A list of words, or else of characters. Letter case matters only if it tells two of them apart.
struct Names {
    vector<string> list;
    bool areWords, anyCase = true;

    explicit Names(const char *text) : areWords(strchr(text, ' ')) {
        if (areWords) list = wordsOf(text);
        for (; !areWords && *text; text++)
            if ((*text & 0xC0) == 0x80) list.back() += *text;  // the rest of one in UTF-8
            else list.emplace_back(1, *text);
        map<string, int> seen;
        for (string name : list) {
            for (char &c : name) c = toLower(c);
            if (seen[name]++) anyCase = false;
        }
    }
};

const Names &namesOf(const char *text) {
    static map<const char *, Names> known;
    auto found = known.find(text);
    return found != known.end() ? found->second : known.insert({text, Names(text)}).first->second;
}
//@ readChoice: input Names

// The place of the longest name that comes next, and does not run on into more of its kind.
ll readChoice(const char *text) {
    const Names &names = namesOf(text);
    size_t best = 0, longest = 0;
    moreInput();
    for (size_t i = 0; i < names.list.size(); i++) {
        const string &name = names.list[i];
        size_t n = 0;
        while (name[n] && (unread[n] == name[n] || (names.anyCase && toLower(unread[n]) == toLower(name[n])))) n++;
        if (name[n] || n <= longest) continue;
        bool runsOn = isDigit(name.back()) ? isDigit(unread[n]) : isLetter(name.back()) && isLetter(unread[n]);
        if (!runsOn || !names.areWords) best = i, longest = n;
    }
    unread += longest;
    return best;
}
//@ readName: readChoice
string readName(const char *names) { return namesOf(names).list[readChoice(names)]; }
//@ asListed

// A list of characters that ends in "..." takes any other too.
bool takesAny(const char *chars) { return strlen(chars) >= 3 && !strcmp(chars + strlen(chars) - 3, "..."); }
char asListed(char c, const char *chars) { return strchr(chars, c) || takesAny(chars) ? c : c ^ 32; }
//@ readChar: input asListed
uchar readChar(const char *chars) {
    char c = moreInput() ? *unread++ : 0;
    while ((*unread & 0xC0) == 0x80) unread++;  // the rest of it in UTF-8
    return asListed(c, chars);
}
//@ readWord: input asListed
string readWord(const char *chars) {
    string word;
    for (moreInput(); *unread && !isGap(*unread); unread++) word += asListed(*unread, chars);
    return word;
}
//@ skipText: input

void skipText(const string &text) {
    for (char c : text)
        if (!isGap(c) && moreInput()) unread++;
}
//@ lineEndsWith: input

// Whether the rest of the line is just so many integers.
bool lineEndsWith(int integers) {
    char *start = unread, *end = unread;
    for (; integers > 0 && moreOnLine(); integers--, unread = end) {
        strtoll(unread, &end, 10);
        if (end == unread || (*end && !isGap(*end))) break;
    }
    bool ends = integers == 0 && !moreOnLine();
    unread = start;
    return ends;
}
//@ skipLoneNumber: lineEndsWith readInt

void skipLoneNumber() {
    if (moreInput() && lineEndsWith(1)) readInt();
}
//@ readSpacedWord: readWord lineEndsWith

string readSpacedWord(const char *chars) {
    string word = readWord(chars);
    while (!lineEndsWith(2) && moreOnLine()) word += readWord(chars);
    return word;
}
//@ readWholeLine: input asListed

// The next line that is not blank, with its spaces.
string readWholeLine(const char *chars) {
    moreInput();
    string line;
    if (all_of(&inputLine[0], unread, isGap)) unread = &inputLine[0];
    for (; *unread; unread++) line += isGap(*unread) ? ' ' : asListed(*unread, chars);
    return line.substr(0, line.find_last_not_of(' ') + 1);
}
//@ readNumbers: readInt Slice.push

Slice<ll> readNumbers(ll rows, ll cols) {
    Slice<ll> numbers;
    for (ll i = 0; i < rows * cols; i++) numbers.push(readInt());
    return numbers;
}
//@ readGrid: skipText split letters

// The colours of a grid's cells. The form shows a row of two, and a space may be a cell.
vector<string> readGrid(ll rows, ll cols, const char *cells, const char *form) {
    vector<string> frame = split(form, "#"), spellings = split(cells, " or "), grid(rows);
    vector<int> colorOf(256, -1);
    for (int otherCase : {0, 32})
        for (const string &marks : spellings)
            for (int color = 0; color < int(marks.size()); color++)
                if (colorOf[marks[color] ^ otherCase] < 0 && (!otherCase || isLetter(marks[color]))) colorOf[marks[color] ^ otherCase] = color;
    bool hasBlanks = colorOf[' '] >= 0;
    for (string &row : grid) {
        if (hasBlanks && frame[0].empty()) nextLine();
        for (ll col = 0; col < cols; col++) {
            skipText(frame[col > 0]);
            if (!hasBlanks) moreInput();
            row += char(colorOf[*unread && !isGap(*unread) ? uchar(*unread) : ' ']);
            if (*unread) unread++;
        }
        skipText(frame[2]);
    }
    return grid;
}
//@ readBoard: readGrid Board.set

void readBoard(Ref<Board> board, const char *cells, const char *form) {
    vector<string> grid = readGrid(board->height, board->width, cells, form);
    for (ll row = 0; row < board->height; row++)
        for (ll col = 0; col < board->width; col++) board->set(row, col, uchar(grid[row][col]));
}
//@ readPicture: readGrid

string readPicture(ll rows, ll cols, const char *cells, const char *form) {
    string picture;
    for (const string &row : readGrid(rows, cols, cells, form)) {
        picture += '/';
        for (char color : row) picture += color ? '#' : '.';
    }
    return picture.substr(1);
}
//@ Cursor: Ref

// It goes through the rounds of a list.
struct Cursor {
    ll total, round = 0;  // the total is -1 where it is not known
    uchar pressed = 0;

    explicit Cursor(ll rounds) : total(rounds) {}
    virtual ~Cursor() {}
    virtual bool goesOn() { return round < total; }
//@ Cursor.next: Cursor
    bool next() { return goesOn() && ++round; }
//@ Cursor.nextCase: Cursor.next caseScore caseIsOver
    bool nextCase() {
        if (!next()) return false;
        caseScore = 0, caseIsOver = false;
        return true;
    }
//@ Cursor.number: Cursor
    ll number() const { return round; }
//@ Cursor.key: Cursor
    uchar key() const { return pressed; }
//@ Cursor.left: Cursor
    ll left() const {
        if (total < 0) abort();
        return total - round;
    }
//@ Cursor
};
//@ repeatRounds: Cursor

Ref<Cursor> repeatRounds(ll rounds) { return {make_shared<Cursor>(max(rounds, 0LL))}; }
//@ readCount: repeatRounds readInt
Ref<Cursor> readCount() { return repeatRounds(readInt()); }
//@ readUntil: Cursor input letters wordsOf

// Its rounds end with the line ("\n"), with the input ("\032") or at some words.
struct Until : Cursor {
    vector<string> words;
    bool byLine, ended = false;

    explicit Until(const string &end) : Cursor(-1), words(wordsOf(end)), byLine(end == "\n") {
        if (byLine) moreInput();
    }
    // A single letter or sign must be as it is written, and anything may follow it.
    static bool takes(const string &word) {
        moreOnLine();
        if (word.size() == 1 && !isDigit(word[0])) return *unread == word[0] && ++unread;
        for (char c : word)
            if (!*unread || toLower(*unread++) != toLower(c)) return false;
        return !*unread || isGap(*unread);
    }
    bool goesOn() override {
        ended = ended || !(byLine ? moreOnLine() : moreInput());
        char *start = unread;
        if (ended || words.empty()) return !ended;
        ended = all_of(words.begin(), words.end(), takes);
        if (!ended) unread = start;
        return !ended;
    }
};

Ref<Cursor> readUntil(const string &end) { return {make_shared<Until>(end)}; }
//@ Keys: Cursor

struct Keys : Cursor {
    string keys;

    explicit Keys(const string &all) : Cursor(all.size()), keys(all) {}
    bool goesOn() override {
        if (round < total) pressed = keys[round];
        return round < total;
    }
};
//@ readKeys: Keys readWord Names

// The next words, for as long as they start with a key.
Ref<Cursor> readKeys(const char *chars) {
    string keys, starts(chars, strlen(chars) - 3 * takesAny(chars));
    if (!takesAny(chars) && namesOf(chars).anyCase)
        for (char c : string(chars)) starts += isLetter(c) ? char(c ^ 32) : c;
    while (moreInput() && starts.find(*unread) != string::npos) keys += readWord(chars);
    return {make_shared<Keys>(keys)};
}
//@ readLine: Keys readWord

// The rest of the line or, if nothing is left of it, the next one.
Ref<Cursor> readLine(const char *chars) {
    string keys;
    if (!moreOnLine()) nextLine();
    while (moreOnLine()) keys += readWord(chars);
    return {make_shared<Keys>(keys)};
}
//@ readLines: Keys readWord lineEndsWith

// The keys up to a line of just two numbers.
Ref<Cursor> readLines(const char *chars) {
    string keys;
    while (moreInput() && !lineEndsWith(2))
        while (moreOnLine()) keys += readWord(chars);
    return {make_shared<Keys>(keys)};
}
//@ readRuns: Cursor readChar readInt letters

// A key may have a count, as in D19.
struct Runs : Cursor {
    string keys;
    ll presses = 0;

    explicit Runs(const string &chars) : Cursor(-1), keys(chars) {}
    bool goesOn() override {
        if (presses == 0) {
            if (!moreInput()) return false;
            pressed = readChar(keys.c_str());
            presses = isDigit(*unread) ? readInt() : 1;
        }
        return presses--;
    }
};

Ref<Cursor> readRuns(const string &counted, const string &plain) { return {make_shared<Runs>(counted + plain)}; }
