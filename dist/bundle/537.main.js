"use strict";exports.id=537;exports.ids=[537];exports.modules={3537:(function(e,r,s){s.r(r);s.d(r,{names:()=>t,types:()=>n});const t=`
#byte_length
#length
#max
#min
#min_lower
#min_numeric
#min_special
#min_upper
#result_count
b64_std
b64_url
dec
id
input
keepers
lower
number
numeric
override_special
prefix
seed
separator
special
upper
`;const n=`
random_bytes !base64 !hex base64 hex
random_id hex
random_integer #result
random_password !bcrypt_hash !result bcrypt_hash result
random_pet
random_shuffle result
random_string result
random_uuid result
random_uuid4 result
random_uuid7 result
`})};