// Tells the recorder what each of the program's types looks like. A library type is known by its members, as no
// header is included. This is C++11.

#include "judge_recorder.h"

namespace judge_trace {

/** Of the overloads that fit, the one with the highest number is taken. */
template <int N> struct Try : Try<N - 1> {};
template <> struct Try<0> {};
template <bool> struct If {};
template <> struct If<true> { typedef Type type; };
template <class T> struct Is { static const bool a_class = __is_class(T), an_enum = __is_enum(T); };
template <class T> struct Same { typedef T type; };
template <class T> T &some();
template <class T> const T &at(const void *address) { return *static_cast<const T *>(address); }
template <class T> const Type *type_of();
template <class T> const Type *type_of(const T &) { return type_of<T>(); }

template <class T> Type described(Kind kind, void (*show)(const void *), int rank = 0) {
  return Type{kind, sizeof(T), __has_trivial_destructor(T), rank, show, 0, 0};
}

template <class T> void field(const char *name, const T &value) { put_field(name, &value, type_of<T>()); }

template <class T> void put_number(T value) { put_integer(value < 0, value < 0 ? -Magnitude(value) : Magnitude(value)); }
inline void put_number(bool value) { put_word(value ? "true" : "false"); }
inline void put_number(char value) { put_character(value); }
inline void put_number(float value) { put_real(value, 7); }
inline void put_number(double value) { put_real(value, 15); }
inline void put_number(long double value) { put_real(double(value), 15); }

template <class T> void put_items(const T &items) {
  put_size(items.size());
  for (const auto &item : items)
    if (!put_item(&item, type_of(item))) break;
}

template <class T> void put_bits(const T &packed) {
  bool bits[widest_window];
  Size count = 0;
  for (; count < widest_window && count < packed.size(); count++) bits[count] = packed[count];
  put_elements(bits, packed.size(), count, type_of<bool>());
}

/** A queue, a stack and a heap keep their items in a protected member. */
template <class T> struct Adapter : T {
  static const typename T::container_type &items(const T &adapter) { return adapter.*&Adapter::c; }
};

template <class T> void put_heap(const T &heap) {
  // A copy gives the items in the order in which they will leave. Of a large heap, only the top is shown.
  put_size(heap.size());
  if (heap.size() > 4 * widest_window) return void(put_item(&heap.top(), type_of(heap.top())));
  for (T rest = heap; !rest.empty() && put_item(&rest.top(), type_of(rest.top()));) rest.pop();
}

template <class T> void put_stack(const T &stack) {
  const auto &items = Adapter<T>::items(stack);
  put_size(items.size());
  for (auto item = items.rbegin(); item != items.rend() && put_item(&*item, type_of(*item));) ++item;
}

template <class T> void put_map(const T &map) {
  put_size(map.size());
  for (const auto &entry : map)
    if (!put_item(&entry.first, type_of(entry.first), &entry.second, type_of(entry.second))) break;
}

/** Lets `get<N>(tuple)` find the library's own. */
template <Size> void get();
template <class T> void put_parts(const T &, Try<0>) {}
template <class T, int N> void put_parts(const T &tuple, Try<N>) {
  static const char name[] = {char('0' + (N - 1) % 10), 0};
  put_parts(tuple, Try<N - 1>());
  field(name, get<N - 1>(tuple));
}

template <class T> Type describe(const T *, Try<0>) {
  return described<T>(is_text, [](const void *) { put_hidden(); });
}
template <class T> Type describe(T *const *, Try<1>) {
  return described<T *>(is_text, [](const void *it) { at<T *>(it) ? put_hidden() : put_word("NULL"); });
}
template <class T> auto describe(const T *, Try<2>) -> decltype(some<T>() * 1.0, typename If<!Is<T>::a_class>::type()) {
  return described<T>(is_text, [](const void *it) { put_number(at<T>(it)); });
}
template <class T> typename If<Is<T>::an_enum>::type describe(const T *, Try<3>) {
  return described<T>(is_text, [](const void *it) { put_number(static_cast<long long>(at<T>(it))); });
}
template <template <class...> class Tuple, class... Parts>
auto describe(const Tuple<Parts...> *tuple, Try<4>) -> decltype(get<0>(*tuple), tuple_cat(*tuple), Type()) {
  typedef Tuple<Parts...> T;
  return described<T>(is_tuple, [](const void *it) { put_parts(at<T>(it), Try<sizeof...(Parts)>()); });
}
template <class T> auto describe(const T *, Try<5>) -> decltype(some<typename T::first_type>(), Type()) {
  return described<T>(is_tuple, [](const void *it) { field("first", at<T>(it).first), field("second", at<T>(it).second); });
}
template <class T> auto describe(const T *, Try<6>) -> decltype(some<T>().flip(), some<T>().size(), Type()) {
  return described<T>(is_list, [](const void *it) { put_bits(at<T>(it)); }, 1);
}
template <class T> auto describe(const T *list, Try<7>) -> decltype(list->data() + list->size(), list->begin(), Type()) {
  auto show = [](const void *it) {
    put_elements(at<T>(it).data(), at<T>(it).size(), at<T>(it).size(), type_of<typename T::value_type>());
  };
  return described<T>(is_list, show, 1 + type_of<typename T::value_type>()->rank);
}
template <class T> auto describe(const T *string, Try<8>) -> decltype(put_string(string->c_str(), 0), Type()) {
  return described<T>(is_text, [](const void *it) { put_string(at<T>(it).c_str(), at<T>(it).size()); });
}
template <class T> auto describe(const T *deque, Try<9>) -> decltype(some<T>().pop_front(), deque->rbegin(), Type()) {
  return described<T>(is_deque, [](const void *it) { put_items(at<T>(it)); });
}
template <class T> auto describe(const T *set, Try<10>) -> decltype(some<typename T::key_type>(), set->begin(), Type()) {
  return described<T>(is_set, [](const void *it) { put_items(at<T>(it)); });
}
template <class T> auto describe(const T *map, Try<11>) -> decltype(some<typename T::mapped_type>(), map->begin()->second, Type()) {
  return described<T>(is_map, [](const void *it) { put_map(at<T>(it)); });
}
template <class T> auto describe(const T *stack, Try<12>) -> decltype(some<typename T::container_type>(), stack->top(), Type()) {
  return described<T>(is_stack, [](const void *it) { put_stack(at<T>(it)); });
}
template <class T> auto describe(const T *queue, Try<13>) -> decltype(some<typename T::container_type>(), queue->front(), Type()) {
  return described<T>(is_queue, [](const void *it) { put_items(Adapter<T>::items(at<T>(it))); });
}
template <template <class, class, class> class Heap, class Item, class Items, class Order>
auto describe(const Heap<Item, Items, Order> *heap, Try<14>) -> decltype(some<typename Items::iterator>(), heap->top(), Type()) {
  typedef Heap<Item, Items, Order> T;
  return described<T>(is_heap, [](const void *it) { put_heap(at<T>(it)); });
}
/** Each of the learner's own structs is given this member. */
template <class T> auto describe(const T *record, Try<15>) -> decltype(record->judge_fields(), Type()) {
  return described<T>(is_record, [](const void *it) { at<T>(it).judge_fields(); });
}

template <class T> struct Describer {
  static Type make() { return describe(static_cast<const T *>(0), Try<15>()); }
};
template <class T, Size N> struct Describer<T[N]> {
  static Type make() { return Type{is_array, sizeof(T[N]), type_of<T>()->is_flat, type_of<T>()->rank + 1, 0, type_of<T>(), N}; }
};
template <class T> const Type *type_of() {
  static const Type type = Describer<T>::make();
  return &type;
}

template <class T>
bool watch(const char *name, int role, const T &value, Size rows = no_length, Size columns = no_length, Size layers = no_length) {
  begin_variable(name, __is_trivial(T) ? role : role & ~as_unset, &value, type_of<T>(), rows, columns, layers);
  return true;
}

// These two hold nothing, so a write past the end of one of the program's arrays cannot damage them.
struct Scope {
  Scope(bool) {}
  ~Scope() { end_variable(); }
};
struct Call {
  Call(const char *name, int line) { begin_call(name, line); }
  ~Call() { end_call(); }
};

template <class T> T result(typename Same<T>::type value) {
  note_result(&value, type_of(value));
  return value;
}

// With the comma operator, an expression that has no value passes through untouched.
struct Result {};
template <class T> T &&operator,(Result, T &&value) {
  note_result(&value, type_of(value));
  return static_cast<T &&>(value);
}
struct Written {};
template <class T> T &&operator,(Written, T &&place) {
  note_written(reinterpret_cast<const char *>(&reinterpret_cast<const char &>(place)), sizeof place);
  return static_cast<T &&>(place);
}

template <class T> Size length_of(const T &, Try<0>) { return no_length; }
template <class T> auto length_of(const T &list, Try<1>) -> decltype(list.at(0), list.front(), Size()) { return list.size(); }
/** A string may be read at its end. */
template <class T> auto length_of(const T &string, Try<2>) -> decltype(string.c_str(), Size()) { return no_length; }
template <class T> Size length(const T &list) { return length_of(list, Try<2>()); }

template <class T> void check_index(const char *, Size, const T &, Try<0>) {}
template <class T> auto check_index(const char *expression, Size length, T index, Try<1>) -> decltype(~index, void(typename If<!Is<T>::a_class>::type())) {
  if (length != no_length && Size(index) >= length) note_bad_index(expression, index, length);
}
template <class T> T checked(const char *expression, Size length, T index) {
  check_index(expression, length, index, Try<1>());
  return index;
}

}
