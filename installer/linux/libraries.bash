# Finds the shared libraries that a program needs, and the Debian packages that they come from.
# The functions look in $sysroot, which is empty for this machine's own architecture, under the folder name $multiarch.

# library_path NAME
library_path() {
    local folder
    for folder in /usr/lib /lib; do
        [[ ! -e $sysroot$folder/$multiarch/$1 ]] || { echo "$sysroot$folder/$multiarch/$1" && return; }
    done
    echo "There is no library $1 for $multiarch." >&2
    return 1
}

# package_field FORMAT FILE: prints fields of the package that has this very file, in dpkg-query's format.
package_field() {
    local query=(dpkg-query --admindir="$sysroot/var/lib/dpkg") path owner
    path=$(realpath "$2")
    path=${path#"$sysroot"}
    # A package may list a file of /usr/lib under /lib, which is the same folder.
    owner=$("${query[@]}" --search "$path" 2>/dev/null || "${query[@]}" --search "${path#/usr}")
    "${query[@]}" --show --showformat="$1" "${owner%%: *}"
}

# linked_libraries FILE...: the names of the libraries that these files link directly.
linked_libraries() {
    local file
    for file; do
        patchelf --print-needed "$file"
    done | sort --unique
}
