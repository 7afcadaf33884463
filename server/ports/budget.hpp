#pragma once

#include <cstddef>
#include <functional>
#include <list>

namespace livingboard {

/// The memory for all bytes that wait to be sent or stored. Whoever keeps such bytes has an
/// `Account`. When the budget is spent, accounts are cut off until it is not: of those that hold
/// much, the one that has been waiting longest. So a slow reader pays, and not whoever came last.
class Budget {
 public:
  class Account;

  explicit Budget(std::size_t limit) : limit_(limit) {}
  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;
  /// Accounts may be destroyed later.
  ~Budget();

  std::size_t limit() const { return limit_; }
  std::size_t used() const { return used_; }

  /// Sets how many bytes cannot be given up. Their holder keeps them well under the limit.
  void reserve(std::size_t bytes);

 private:
  void make_room();

  std::size_t limit_;
  std::size_t used_ = 0;
  std::size_t reserved_ = 0;
  /// The accounts that hold anything, in the order in which they began to.
  std::list<Account*> holders_;
};

class Budget::Account {
 public:
  /// It may hold `limit` bytes beyond its first addition, so that one long message can arrive.
  ///
  /// `cut_off` must let go of the bytes, by then no longer counted. It may run during `add` on any
  /// account, so it must neither call the hub nor destroy an account.
  Account(Budget& budget, std::size_t limit, std::function<void()> cut_off);
  Account(const Account&) = delete;
  Account& operator=(const Account&) = delete;
  ~Account() { clear(); }

  std::size_t held() const { return held_; }

  /// Call it before keeping the bytes. False if this account was cut off instead.
  [[nodiscard]] bool add(std::size_t bytes);
  /// Takes off no more than it holds, so it is safe after a cut-off.
  void remove(std::size_t bytes);
  void clear() { remove(held_); }

 private:
  friend class Budget;

  void cut_off();

  Budget& budget_;
  std::size_t limit_;
  std::function<void()> cut_off_;
  std::size_t held_ = 0;
  std::size_t first_ = 0;
  std::list<Account*>::iterator place_;
};

}  // namespace livingboard
