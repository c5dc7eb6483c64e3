movalab_add_layer(base LINKS NTL::NTL OpenSSL::Crypto)
movalab_add_layer(arith LINKS movalab_base)
movalab_add_layer(mova LINKS movalab_arith)
movalab_add_layer(xtr LINKS movalab_arith)
movalab_add_layer(nice LINKS movalab_arith)
movalab_add_layer(pairing LINKS movalab_arith)
movalab_add_layer(batch LINKS movalab_arith)
movalab_add_layer(schemes LINKS movalab_mova movalab_xtr movalab_nice movalab_pairing)
movalab_add_layer(bench LINKS movalab_schemes movalab_batch)

# The kernel's vectors never cross a call, so GCC's note on their ABI is idle. Fused multiply-adds shorten its steps.
set_source_files_properties(arith/fast_symbol.cpp PROPERTIES COMPILE_OPTIONS "-Wno-psabi;-ffp-contract=fast;-O3")
# Vector moves of limbs that were just stored one by one stall the processor.
foreach(layer xtr pairing batch)
    target_compile_options(movalab_${layer} PRIVATE -fno-tree-vectorize)
endforeach()
# SHA256_Transform is deprecated, but has no successor that hashes one block without an allocation.
target_compile_definitions(movalab_base PRIVATE OPENSSL_SUPPRESS_DEPRECATED)
