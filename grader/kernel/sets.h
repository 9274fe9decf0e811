// What Python's int, list and dict become in a compiled kernel. Nothing here knows of Sudoku.
// sets.py says what each function means, and sets.pxd shows them to Cython.
#pragma once
#include <Python.h>

// The standard containers are left out: they double the time that a module takes to compile.
#include <cstdint>
#include <new>
#include <utility>
#ifdef _MSC_VER
#include <intrin.h>
#define APART __declspec(noinline)
#define SELDOM APART
#else
#define APART __attribute__((noinline))
#define SELDOM __attribute__((noinline, cold))
#endif
#if PY_BIG_ENDIAN
#error "sets are converted as little-endian bytes"
#endif
#if PY_VERSION_HEX >= 0x030d0000
#define LITTLE_AND_UNSIGNED 1, 0, 1
#else
#define LITTLE_AND_UNSIGNED 1, 0
#endif
#define REQUIRE(condition) ((condition) ? (void)0 : Py_FatalError("kernel: not " #condition))
#ifdef GRADER_CHECKED
#define CHECK REQUIRE
#else
#define CHECK(condition) ((void)0)
#endif

namespace sets {
using Word = std::uint64_t;
using Int = long long;

inline Int larger(Int a, Int b) { return a > b ? a : b; }
inline Int count(Word w) {
  w -= w >> 1 & 0x5555555555555555;
  w = (w & 0x3333333333333333) + (w >> 2 & 0x3333333333333333);
  return ((w + (w >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}
#ifdef _MSC_VER
inline Int lowest(Word w) { unsigned long n; return _BitScanForward64(&n, w) ? Int(n) : -1; }
inline Int highest(Word w) { unsigned long n; return _BitScanReverse64(&n, w) ? Int(n) : -1; }
#else
inline Int lowest(Word w) { return w ? __builtin_ctzll(w) : -1; }
inline Int highest(Word w) { return w ? 63 - __builtin_clzll(w) : -1; }
#endif

struct Bit { Int n; };
inline Bit bit(Int n) { CHECK(n >= 0); return {n}; }
struct Zeros { Int n; };
inline Zeros zeros(Int n) { return {n}; }

inline void assign(Int& to, PyObject* from) { to = PyLong_AsLongLong(from); }
template <class T> void assign(T& to, PyObject* from) { to = T(from); }

// As in Python, a copy is another name for the same items, and a loop sees what is appended.
// Any item here may be moved as bytes, and is empty when its bytes are 0.
template <class T> struct List {
  struct Shared { Int names, size, room; T* items; };
  Shared* own = nullptr;

  List() = default;
  List(const List& other) : own(other.own) { if (own) own->names++; }
  ~List() { if (own && !--own->names) release(); }
  List& operator=(List other) { std::swap(own, other.own); return *this; }
  APART explicit List(Zeros z) : own((Shared*)PyMem_Malloc(sizeof(Shared))) {
    REQUIRE(own);
    *own = {1, z.n, z.n, z.n ? (T*)PyMem_Calloc(z.n, sizeof(T)) : nullptr};
    REQUIRE(own->items || !z.n);
  }
  APART explicit List(PyObject* sequence) {
    REQUIRE(PyList_Check(sequence) || PyTuple_Check(sequence));
    *this = zeros(PySequence_Fast_GET_SIZE(sequence));
    for (Int i = size(); i--;) assign((*this)[i], PySequence_Fast_GET_ITEM(sequence, i));
  }
  APART void release() {
    for (T& item : *this) item.~T();
    PyMem_Free(own->items);
    PyMem_Free(own);
  }
  APART void append_to_full(T item) {
    own->room = 2 * own->room + 8;
    REQUIRE(own->items = (T*)PyMem_Realloc((void*)own->items, own->room * sizeof(T)));
    new (own->items + own->size++) T(std::move(item));
  }

  List& operator=(Zeros z) { return *this = List(z); }
  List& operator=(PyObject* sequence) { return *this = List(sequence); }
  Int size() const { CHECK(own); return own->size; }
  T& operator[](Int i) const { CHECK(0 <= i && i < size()); return own->items[i]; }
  void append(const T& item) {
    if (size() == own->room) append_to_full(item);
    else new (own->items + own->size++) T(item);
  }
  explicit operator bool() const { return size(); }
  struct iterator {
    Shared* own;
    Int at;
    T& operator*() const { return own->items[at]; }
    iterator& operator++() { at++; return *this; }
    bool operator!=(const iterator&) const { return at < own->size; }
  };
  iterator begin() const { CHECK(own); return {own, 0}; }
  iterator end() const { return {}; }
};
template <class T> Int length(const List<T>& list) { return list.size(); }

// An int that is not negative. N words are at hand, which is enough for a 9x9. Any more are in
// a list, whose last is never 0. Copies share that list until one of them changes.
template <int N> struct Set {
  Word low[N];
  List<Word> high;

  struct Unset {};
  explicit Set(Unset) {}
  Set() : low{} {}
  Set(Bit b) : low{} { *this |= b; }
  Set& operator=(int small) { return *this = Set(small); }
  Set& operator=(Bit b) { return *this = Set(b); }
  Set& operator=(PyObject* number) { return *this = Set(number); }
  explicit Set(int small) : low{Word(small)} {}
  APART explicit Set(PyObject* number) : low{} {
    REQUIRE(PyLong_Check(number));
    Int words = (_PyLong_NumBits(number) + 63) / 64;
    List<Word> all;
    if (words > N) all = zeros(words);
    auto bytes = (unsigned char*)(all.own ? &all[0] : low);
    REQUIRE(!_PyLong_AsByteArray((PyLongObject*)number, bytes, words * 8, LITTLE_AND_UNSIGNED));
    for (Int i = words; all.own && i--;) put(i, all[i]);
  }

  Int words() const { return N + (high.own ? high.size() : 0); }
  Word word(Int i) const { return i < N ? low[i] : i < words() ? high[i - N] : 0; }
  Word from(Int n) const { return word(n / 64) >> n % 64 | word(n / 64 + 1) << 1 << (63 - n % 64); }
  void put(Int i, Word w) { i < N ? void(low[i] = w) : put_high(i - N, w); }
  SELDOM void put_high(Int i, Word w) {
    if (!high.own || high.own->names > 1 || i >= high.size()) {
      List<Word> mine(zeros(larger(i + 1, words() - N)));
      for (Int j = words() - N; j--;) mine[j] = high[j];
      high = mine;
    }
    high[i] = w;
    trim();
  }
  void trim() {
    while (high && !high[high.size() - 1]) high.own->size--;
    if (!high) high = List<Word>();
  }

  template <class Op> static Set zip(const Set& a, const Set& b, Op op) {
    Set result{Unset()};
    for (int i = 0; i < N; i++) result.low[i] = op(a.low[i], b.low[i]);
    if (a.high.own || b.high.own) result.zip_high(a, b, op);
    return result;
  }
  template <class Op> SELDOM void zip_high(const Set& a, const Set& b, Op& op) {
    high = zeros(larger(a.words(), b.words()) - N);
    for (Int i = 0; i < high.size(); i++) high[i] = op(a.word(N + i), b.word(N + i));
    trim();
  }

  // `~b` and `a >> n` are left undone, so that `a & ~b` and `a >> n & 1` can be one step.
  struct Not { const Set& set; };
  struct Shifted {
    const Set& set;
    Int by;
    Int operator&(Int mask) const { return set.from(by) & mask; }
    operator Set() const {
      Set result{Unset()};
      int i = 0, whole = by / 64, part = by % 64;
      for (; i + whole + 1 < N; i++)
        result.low[i] = set.low[i + whole] >> part | set.low[i + whole + 1] << 1 << (63 - part);
      for (; i < N; i++) result.low[i] = set.from(64 * i + by);
      for (Int j = set.words(); j-- > N;) result.put(j, set.from(64 * j + by));
      return result;
    }
  };
  Int operator&(Int mask) const { return low[0] & mask; }
  Not operator~() const { return {*this}; }
  Shifted operator>>(Int n) const { CHECK(n >= 0); return {*this, n}; }
  Set operator<<(Int n) const {
    Set result;
    for (Int i = (bit_length() + n + 63) / 64; i-- > n / 64;)
      result.put(i, 64 * i < n ? low[0] << n % 64 : from(64 * i - n));
    return result;
  }

  using Arg = const Set&;
  friend Set operator&(Arg a, Arg b) { return zip(a, b, [](Word x, Word y) { return x & y; }); }
  friend Set operator|(Arg a, Arg b) { return zip(a, b, [](Word x, Word y) { return x | y; }); }
  friend Set operator^(Arg a, Arg b) { return zip(a, b, [](Word x, Word y) { return x ^ y; }); }
  friend Set operator&(Arg a, Not b) { return zip(a, b.set, [](Word x, Word y) { return x & ~y; }); }
  friend Set operator-(Arg a, Arg b) {
    return zip(a, b, [owed = Word(0)](Word x, Word y) mutable {
      Word difference = x - y - owed;
      owed = (x < y) | ((x == y) & owed);
      return difference;
    });
  }
  // Only for small counts packed in bytes, which never carry.
  void operator+=(Arg b) { *this = zip(*this, b, [](Word x, Word y) { return x + y; }); }
  void operator&=(Arg b) { *this = *this & b; }
  void operator&=(Not b) { *this = *this & b; }
  void operator|=(Arg b) { *this = *this | b; }
  void operator^=(Arg b) { *this = *this ^ b; }
  void operator|=(Bit b) { put(b.n / 64, word(b.n / 64) | Word(1) << b.n % 64); }
  void operator^=(Bit b) { put(b.n / 64, word(b.n / 64) ^ Word(1) << b.n % 64); }

  explicit operator bool() const {
    Word any = 0;
    for (Word w : low) any |= w;
    return any || high.own;
  }
  bool operator==(Arg b) const { return !(*this ^ b); }
  bool operator!=(Arg b) const { return !(*this == b); }
  Int bit_count() const {
    Int total = 0;
    for (Int i = words(); i--;) if (Word w = word(i)) total += count(w);
    return total;
  }
  Int bit_length() const {
    for (Int i = words(); i--;) if (Word w = word(i)) return 64 * i + highest(w) + 1;
    return 0;
  }
};

template <int N> Int highest(const Set<N>& set) { return set.bit_length() - 1; }
template <int N> Int lowest(const Set<N>& set) {
  for (Int i = 0; i < set.words(); i++) if (Word w = set.word(i)) return 64 * i + lowest(w);
  return -1;
}

template <int N> struct Members {
  Set<N> set;
  struct iterator {
    const Set<N>* set;
    Int at;
    Word left;
    void skip() { while (!left && ++at < set->words()) left = set->word(at); }
    Int operator*() const { return 64 * at + lowest(left); }
    iterator& operator++() { left &= left - 1; skip(); return *this; }
    bool operator!=(const iterator&) const { return left; }
  };
  iterator begin() const { iterator first{&set, -1, 0}; first.skip(); return first; }
  iterator end() const { return {}; }
};
template <int N> Members<N> each(const Set<N>& set) { return {set}; }
inline Members<1> digits_in(Word small) { Members<1> all; all.set.low[0] = small; return all; }

template <int N> List<Int> split(const Set<N>& set, Int width, Int count) {
  List<Int> parts(zeros(count));
  for (Int i = 0; i < count; i++) parts[i] = set >> i * width & ((Int(1) << width) - 1);
  return parts;
}

inline Word hash(Int key) { return key * 0x9e3779b97f4a7c15; }
template <int N> Word hash(const Set<N>& key) {
  Word mixed = 0;
  for (Int i = key.words(); i--;) mixed = hash((mixed >> 32 | mixed << 32) + key.word(i));
  return mixed;
}

// A dict whose values are small ints. Unlike a list, it has only one name.
template <class Key> struct Dict {
  List<Key> keys;
  List<Int> values, table;  // the table holds a key's index plus 1, and is at most half full

  Dict() = default;
  explicit Dict(PyObject* empty) : keys(zeros(0)), values(zeros(0)), table(zeros(32)) {
    CHECK(!PyDict_Size(empty));
  }
  Dict& operator=(PyObject* empty) { return *this = Dict(empty); }
  Int& slot(const Key& key) const {
    for (Word at = hash(key) >> 32;; at++) {
      Int& entry = table[at & (table.size() - 1)];
      if (!entry || keys[entry - 1] == key) return entry;
    }
  }
  APART Int& setdefault(const Key& key, Int value) {
    if (2 * keys.size() == table.size()) {
      table = zeros(4 * table.size());
      for (Int i = keys.size(); i--;) slot(keys[i]) = i + 1;
    }
    Int& entry = slot(key);
    if (!entry) keys.append(key), values.append(value), entry = keys.size();
    return values[entry - 1];
  }
  Int& operator[](const Key& key) { return setdefault(key, 0); }
  Int get(const Key& key, Int missing) const {
    Int entry = slot(key);
    return entry ? values[entry - 1] : missing;
  }
};

inline PyObject* to_int(Int small) { return PyLong_FromLongLong(small); }
template <int N> APART PyObject* to_int(const Set<N>& set) {
  List<Word> all;
  if (set.high.own) all = zeros(set.words());
  for (Int i = set.words(); all.own && i--;) all[i] = set.word(i);
  auto bytes = (const unsigned char*)(all.own ? &all[0] : set.low);
  return _PyLong_FromByteArray(bytes, (set.bit_length() + 7) / 8, 1, 0);
}
template <class T> PyObject* to_list(const List<T>& items) {
  PyObject* list = PyList_New(items.size());
  for (Int i = 0; list && i < items.size(); i++)
    if (PyObject* item = to_int(items[i])) PyList_SET_ITEM(list, i, item);
    else Py_CLEAR(list);
  return list;
}
}  // namespace sets
