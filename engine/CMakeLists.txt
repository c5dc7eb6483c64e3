movalab_add_layer(base LINKS NTL::NTL OpenSSL::Crypto)
movalab_add_layer(math LINKS movalab_base)
movalab_add_layer(mova LINKS movalab_math)
movalab_add_layer(chaum LINKS movalab_math)
movalab_add_layer(ordinary LINKS movalab_math)
movalab_add_layer(registry LINKS movalab_mova movalab_chaum movalab_ordinary)
movalab_add_layer(bench LINKS movalab_registry)
if(TARGET Sodium::Sodium)
    target_link_libraries(movalab_bench PRIVATE Sodium::Sodium)
    target_compile_definitions(movalab_bench PUBLIC MOVALAB_HAS_SODIUM)
endif()

# The kernel's vectors never cross a call, so GCC's note on their ABI is idle. Fused multiply-adds shorten its steps.
set_source_files_properties(math/residue/tuned/fast_symbol.cpp
    PROPERTIES COMPILE_OPTIONS "-Wno-psabi;-ffp-contract=fast;-O3")

# Each scheme is compiled by itself, since the compiler's budget for inlining is shared by all that it sees at once.
set_target_properties(movalab_ordinary PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(scheme xtr nice pairing batch_verify)
    file(GLOB sources ordinary/${scheme}/*.cpp)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${scheme})
endforeach()
# Vector moves of limbs that were just stored one by one stall the processor.
target_compile_options(movalab_ordinary PRIVATE -fno-tree-vectorize)

# SHA256_Init and its companions are deprecated, but have no successor that hashes without an allocation.
target_compile_definitions(movalab_base PRIVATE OPENSSL_SUPPRESS_DEPRECATED)
