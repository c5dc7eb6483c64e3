#pragma once

#include "storage/key.h"

#include <functional>

class QWidget;

// The dialogs that ask for a passphrase. Each returns at once, and stays open until it succeeds or is cancelled.

namespace movalab {

using KeyReceiver = std::function<void(const Key&)>;

/// Asks for the passphrase of a locked key, and hands on the key with its secret.
void askToUnlock(QWidget* parent, const Key& key, const KeyReceiver& receive,
                 const std::function<void()>& cancelled = {});

/// Like askToUnlock(), but it asks even if the key is unlocked, and `purpose` is the sentence that says why.
void askForPresentPassphrase(QWidget* parent, const Key& key, const QString& purpose, const KeyReceiver& receive);

/// Asks twice for a new passphrase, and hands on the key, locked with it. The key must have its secret. `purpose` is a
/// sentence that says what the passphrase will protect.
void askForNewPassphrase(QWidget* parent, const Key& key, const QString& purpose, const KeyReceiver& receive);

} // namespace movalab
