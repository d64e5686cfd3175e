"use strict";exports.id=375;exports.ids=[375];exports.modules={4375:(function(e,t,n){n.r(t);n.d(t,{names:()=>o,types:()=>s});const o=`
#exit_code
allow_non_zero_exit_code
arguments
command
content_base64sha256
content_base64sha512
content_md5
content_sha1
content_sha256
content_sha512
directory_permission
environment
file_permission
filename
id
source
stderr
stdin
stdout
working_directory
`;const s=`
action.local_command
data.local_command
data.local_file content content_base64
data.local_sensitive_file !content !content_base64 content content_base64
local_file !sensitive_content content content_base64 sensitive_content
local_sensitive_file !content !content_base64 content content_base64
`})};