// What Python's int, list and dict become in a compiled kernel. Nothing here knows of Sudoku.
// sets.py says what each function means, and sets.pxd shows them to Cython.
#pragma once
#include <Python.h>

// The standard containers are left out: they double the time that a module takes to compile.
#include <cmath>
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
#if defined(__GNUC__) && !defined(__clang__)
#define UNALIASED _Pragma("GCC ivdep")  // or at -O2 the loop is not vectorised
#else
#define UNALIASED
#endif
#if PY_BIG_ENDIAN
#error "sets are converted as little-endian bytes"
#endif
// Running out of memory ends the process, and so does a bad index in a checked build.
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

struct Bit { Word n; };
inline Bit bit(Int n) { CHECK(n >= 0); return {Word(n)}; }
struct Zeros { Int n; };
inline Zeros zeros(Int n) { return {n}; }

inline Zeros new_list() { return {0}; }
struct Lists { Int n; };
inline Lists new_lists(Int n) { return {n}; }
struct NoKeys {};
inline NoKeys new_dict() { return {}; }

inline Int pair(Int first, Int second) { return first << 32 | second; }
inline Int first(Int pair) { return pair >> 32; }
inline Int second(Int pair) { return pair & 0xffffffff; }

// Python has had public calls for an int's bytes only since 3.13. Older ones no longer change.
#if PY_VERSION_HEX >= 0x030d0000
constexpr int UNSIGNED = Py_ASNATIVEBYTES_LITTLE_ENDIAN | Py_ASNATIVEBYTES_UNSIGNED_BUFFER;
inline bool to_bytes(PyObject* number, void* bytes, Int length) {
  Int needed = PyLong_AsNativeBytes(number, bytes, length, UNSIGNED | Py_ASNATIVEBYTES_REJECT_NEGATIVE);
  return 0 <= needed && needed <= length;
}
inline PyObject* from_bytes(const void* bytes, Int length) {
  return PyLong_FromUnsignedNativeBytes(bytes, length, UNSIGNED);
}
#else
inline bool to_bytes(PyObject* number, void* bytes, Int length) {
  return !_PyLong_AsByteArray((PyLongObject*)number, (unsigned char*)bytes, length, 1, 0);
}
inline PyObject* from_bytes(const void* bytes, Int length) {
  return _PyLong_FromByteArray((const unsigned char*)bytes, length, 1, 0);
}
#endif

// As in Python, a copy is another name for the same items, and a loop sees what is appended.
// Any item here may be moved as bytes, and is empty when its bytes are 0.
template <class T> struct List {
  struct Shared { Int names, size, room; T* items; };
  Shared* own = nullptr;

  List() = default;
  List(const List& other) : own(other.own) { if (own) own->names++; }
  List(List&& other) : own(other.own) { other.own = nullptr; }
  ~List() { if (own && !--own->names) release(own); }
  List& operator=(const List& other) {
    if (own != other.own) List(other).swap(*this);
    return *this;
  }
  void swap(List& other) { std::swap(own, other.own); }
  // The first items lie right after the `Shared`, so that most lists take one allocation.
  APART explicit List(Zeros z) {
    Int room = z.n ? z.n : 1 + 128 / sizeof(T);
    REQUIRE(own = (Shared*)PyMem_Malloc(sizeof(Shared) + room * sizeof(T)));
    *own = {1, z.n, room, (T*)(own + 1)};
    memset((void*)own->items, 0, z.n * sizeof(T));
  }
  APART static void release(Shared* own) {
    for (Int i = own->size; i--;) own->items[i].~T();
    if (own->items != (T*)(own + 1)) PyMem_Free(own->items);
    PyMem_Free(own);
  }
  APART void append_to_full(T item) {
    T* first = (T*)(own + 1);
    bool moves_out = own->items == first;
    own->room = 2 * own->room + 8;
    REQUIRE(own->items = (T*)PyMem_Realloc(moves_out ? nullptr : own->items, own->room * sizeof(T)));
    if (moves_out) memcpy((void*)own->items, first, own->size * sizeof(T));
    new (own->items + own->size++) T(std::move(item));
  }

  List& operator=(Zeros z) { return *this = List(z); }
  explicit List(Lists lists) : List(zeros(lists.n)) {
    for (Int i = size(); i--;) (*this)[i] = new_list();
  }
  List& operator=(Lists lists) { return *this = List(lists); }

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

// Four at a time, which is what compilers make into vector instructions at -O2.
template <class Step> void in_fours(Int count, Step step) {
  Int whole = count & ~Int(3);
  UNALIASED for (Int i = 0; i < whole; i += 4) step(i), step(i + 1), step(i + 2), step(i + 3);
  for (Int i = whole; i < count; i++) step(i);
}
using Reals = const List<double>&;
inline void add_first(Reals reals, Reals others, double times, Int count) {
  CHECK(count <= reals.size() && count <= others.size());
  double *a = reals.own->items, *b = others.own->items;
  in_fours(count, [=](Int i) { a[i] += times * b[i]; });
}
inline void add_times(Reals reals, Reals others, double times) {
  add_first(reals, others, times, reals.size());
}
inline void turn(Reals first, Reals second, double cosine, double sine) {
  CHECK(first.size() == second.size());
  double *a = first.own->items, *b = second.own->items;
  in_fours(first.size(), [=](Int i) {
    double x = a[i], y = b[i];
    a[i] = cosine * x + sine * y, b[i] = cosine * y - sine * x;
  });
}

// The words of a set past those that it has at hand. There is no list if all are 0, and the last
// is never 0. These functions are not shown the set, so that the compiler may keep it in registers.
using High = List<Word>;
using HighView = High::Shared*;
inline Int size_of(HighView high) { return high ? high->size : 0; }
inline Word word_of(HighView high, Int i) { return i < size_of(high) ? high->items[i] : 0; }
inline High trimmed(High high) {
  while (high && !high[high.size() - 1]) high.own->size--;
  return high ? high : High();
}
SELDOM inline High with_word(HighView high, Int i, Word w) {
  High result;
  if (i < size_of(high) && high->names == 1) {
    result.own = high, high->names++;
  } else {
    result = zeros(larger(i + 1, size_of(high)));
    for (Int j = size_of(high); j--;) result[j] = high->items[j];
  }
  result[i] = w;
  return trimmed(result);
}
template <class Op> SELDOM High zip_high(HighView a, HighView b, Op op) {
  High result(zeros(larger(size_of(a), size_of(b))));
  for (Int i = 0; i < result.size(); i++) result[i] = op(word_of(a, i), word_of(b, i));
  return trimmed(result);
}

struct And { Word operator()(Word x, Word y) { return x & y; } };
struct Or { Word operator()(Word x, Word y) { return x | y; } };
struct Xor { Word operator()(Word x, Word y) { return x ^ y; } };
struct AndNot { Word operator()(Word x, Word y) { return x & ~y; } };
struct Plus { Word operator()(Word x, Word y) { return x + y; } };  // for counts that never carry
struct Minus {
  Word owed = 0;
  Word operator()(Word x, Word y) {
    Word difference = x - y, was_owed = owed;
    owed = Word(x < y) + (difference < was_owed);
    return difference - was_owed;
  }
};

// An int that is not negative. N words are at hand, which is enough for a 9x9.
template <int N> struct Set {
  Word low[N];
  High high;  // copies share it, until one of them changes

  using Arg = const Set&;
  struct Unset {};
  explicit Set(Unset) {}
  Set() : low{} {}
  Set(Bit b) : low{} { *this |= b; }
  Set& operator=(Int small) { return *this = Set(small); }
  Set& operator=(Bit b) { return *this = Set(b); }
  explicit Set(Int small) : low{Word(small)} {}

  Int words() const { return N + size_of(high.own); }
  Word word(Int i) const { return i < N ? low[i] : word_of(high.own, i - N); }
  Word from(Word n) const { return word(n / 64) >> n % 64 | word(n / 64 + 1) << 1 << (63 - n % 64); }
  void put(Int i, Word w) {
    if (i < N) low[i] = w;
    else if (w || high.own) high = with_word(high.own, i - N, w);
  }

  template <class Op> static Set zip(Arg a, Arg b, Op op) {
    Set result{Unset()};
    UNALIASED for (int i = 0; i < N; i++) result.low[i] = op(a.low[i], b.low[i]);
    if (a.high.own || b.high.own) result.high = zip_high(a.high.own, b.high.own, op);
    return result;
  }
  template <class Op> void update(Arg b, Op op) {
    UNALIASED for (int i = 0; i < N; i++) low[i] = op(low[i], b.low[i]);
    if (high.own || b.high.own) high = zip_high(high.own, b.high.own, op);
  }

  // `~b` and `a >> n` are left undone, so that `a & ~b` and `a >> n & 1` can be one step.
  struct Not { const Set& set; };
  struct Shifted {
    const Set& set;
    Int by;
    Int operator&(Int mask) const {
      return mask == 1 ? set.word(Word(by) / 64) >> Word(by) % 64 & 1 : set.from(by) & mask;
    }
    operator Set() const { return set.shifted_down(by); }
  };
  APART Set shifted_down(Int by) const {
    Set result{Unset()};
    int i = 0, whole = by / 64, part = by % 64;
    UNALIASED for (; i + whole + 1 < N; i++)
      result.low[i] = low[i + whole] >> part | low[i + whole + 1] << 1 << (63 - part);
    for (; i < N; i++) result.low[i] = from(64 * i + by);
    for (Int j = words(); j-- > N;) result.put(j, from(64 * j + by));
    return result;
  }
  Int operator&(Int mask) const { return low[0] & mask; }
  Not operator~() const { return {*this}; }
  Shifted operator>>(Int n) const { CHECK(n >= 0); return {*this, n}; }
  APART Set operator<<(Int n) const {
    Set result;
    if (!high.own && bit_length() + n <= 64 * N) {
      int whole = n / 64, part = n % 64;
      for (int i = whole; i < N; i++)
        result.low[i] = low[i - whole] << part | (i > whole ? low[i - whole - 1] >> 1 >> (63 - part) : 0);
      return result;
    }
    for (Int i = (bit_length() + n + 63) / 64; i-- > n / 64;)
      result.put(i, 64 * i < n ? low[0] << n % 64 : from(64 * i - n));
    return result;
  }

  friend Set operator&(Arg a, Arg b) { return zip(a, b, And()); }
  friend Set operator|(Arg a, Arg b) { return zip(a, b, Or()); }
  friend Set operator^(Arg a, Arg b) { return zip(a, b, Xor()); }
  friend Set operator&(Arg a, Not b) { return zip(a, b.set, AndNot()); }
  friend Set operator-(Arg a, Arg b) { return zip(a, b, Minus()); }
  void operator+=(Arg b) { update(b, Plus()); }
  void operator&=(Arg b) { update(b, And()); }
  void operator&=(Not b) { update(b.set, AndNot()); }
  void operator|=(Arg b) { update(b, Or()); }
  void operator^=(Arg b) { update(b, Xor()); }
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
    for (Word w : low) total += count(w);
    for (Int i = size_of(high.own); i--;) total += count(high[i]);
    return total;
  }
  Int bit_length() const {
    if (high.own) return 64 * (words() - 1) + highest(high[high.size() - 1]) + 1;
    for (Int i = N; i--;) if (low[i]) return 64 * i + highest(low[i]) + 1;
    return 0;
  }
};

template <int N> Int highest(const Set<N>& set) { return set.bit_length() - 1; }
template <int N> Int lowest(const Set<N>& set) {
  for (int i = 0; i < N; i++) if (set.low[i]) return 64 * i + lowest(set.low[i]);
  for (Int i = N; i < set.words(); i++) if (Word w = set.word(i)) return 64 * i + lowest(w);
  return -1;
}

template <int N> struct Members {
  Set<N> set;
  struct iterator {
    const Set<N>* set;
    Int at;
    Word left;
    void skip() {
      while (!left && at + 1 < N) left = set->low[++at];
      while (!left && set->high.own && ++at < set->words()) left = set->word(at);
    }
    Int operator*() const { return 64 * at + lowest(left); }
    iterator& operator++() { left &= left - 1; skip(); return *this; }
    bool operator!=(const iterator&) const { return left; }
  };
  iterator begin() const { iterator first{&set, -1, 0}; first.skip(); return first; }
  iterator end() const { return {}; }
};
template <int N> Members<N> each(const Set<N>& set) { return {set}; }

struct Digits {
  Word left;
  using iterator = Digits;
  Int operator*() const { return lowest(left); }
  iterator& operator++() { left &= left - 1; return *this; }
  bool operator!=(const iterator&) const { return left; }
  iterator begin() const { return *this; }
  iterator end() const { return {}; }
};
inline Digits digits_in(Word small) { return {small}; }

template <int N> List<Int> split(const Set<N>& set, Int width, Int count) {
  List<Int> parts(zeros(count));
  Word mask = (Word(1) << width) - 1, ahead = 0;
  for (Int i = 0, held = 0; i < count; i++, held -= width, ahead >>= width) {
    if (held < width) ahead = set.from(i * width), held = 64;
    parts[i] = ahead & mask;
  }
  return parts;
}

inline Word hash(Int key) { return key * 0x9e3779b97f4a7c15; }
template <int N> Word hash(const Set<N>& key) {
  Word mixed = 0;
  for (int i = 0; i < N; i++) mixed = (mixed << 23 | mixed >> 41) + hash(key.low[i]);
  for (Int i = size_of(key.high.own); i--;) mixed = (mixed << 23 | mixed >> 41) + hash(key.high[i]);
  return hash(mixed ^ mixed >> 32);
}

// A dict whose values are small ints. Unlike a list, it has only one name.
template <class Key> struct Dict {
  List<Key> keys;
  List<Int> values, table;  // the table holds a key's index plus 1, and is at most half full

  Dict() = default;
  explicit Dict(NoKeys) : keys(new_list()), values(new_list()), table(zeros(32)) {}
  Dict& operator=(NoKeys none) { return *this = Dict(none); }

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
  return from_bytes(all.own ? &all[0] : set.low, (set.bit_length() + 7) / 8);
}
template <class T> PyObject* to_list(const List<T>& items) {
  PyObject* list = PyList_New(items.size());
  for (Int i = 0; list && i < items.size(); i++)
    if (PyObject* item = to_int(items[i])) PyList_SET_ITEM(list, i, item);
    else Py_CLEAR(list);
  return list;
}
// These set Python's error if they are given anything else than they expect.

inline Int as_index(Int n, Int limit) {
  if (n < 0 || n >= limit) PyErr_Format(PyExc_IndexError, "%lld is not below %lld", n, limit);
  return n;
}

template <int N> APART Set<N> as_set(PyObject* number, Int limit) {
  Set<N> set;
  if (!PyLong_Check(number)) return PyErr_SetString(PyExc_TypeError, "a set must be an int"), set;
  Int words = limit / 64 + 1;
  List<Word> all;
  if (words > N) all = zeros(words);
  bool fits = to_bytes(number, all.own ? &all[0] : set.low, 8 * words);
  for (Int i = words; all.own && i--;) set.put(i, all[i]);
  if (!fits || set.bit_length() > limit)
    PyErr_Format(PyExc_ValueError, "a set's members must be from 0 to below %lld", limit);
  return set;
}

inline void convert(Int& to, PyObject* from, Int limit) {
  to = PyLong_AsLongLong(from);
  if (!PyErr_Occurred()) as_index(to, limit);
}
template <int N> void convert(Set<N>& to, PyObject* from, Int limit) { to = as_set<N>(from, limit); }
template <class T> void convert(List<T>& to, PyObject* from, Int limit) {
  PyObject* items = PySequence_Tuple(from);
  to = zeros(items ? PyTuple_GET_SIZE(items) : 0);
  for (Int i = 0; i < to.size() && !PyErr_Occurred(); i++)
    convert(to[i], PyTuple_GET_ITEM(items, i), limit);
  Py_XDECREF(items);
}
template <class T> APART List<T> as_list(PyObject* items, Int limit) {
  List<T> list;
  convert(list, items, limit);
  return list;
}

}  // namespace sets
