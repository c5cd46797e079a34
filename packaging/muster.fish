function __muster_offered
    set -l begun (commandline -ct)
    muster complete -- (commandline -opc)[2..] "$begun" 2>/dev/null | string match -r '.+'
    or __fish_complete_path "$begun"
end
complete -c muster -f -a '(__muster_offered)'
