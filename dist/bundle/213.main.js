"use strict";exports.id=213;exports.ids=[213];exports.modules={7213:(function(e,_,t){t.r(_);t.d(_,{names:()=>i,types:()=>r});const i=`
#early_renewal_hours
#max_path_length
#rsa_bits
#validity_period_hours
#version
algorithm
allowed_uses
ca_cert_pem
ca_key_algorithm
cert_pem
cert_request_pem
certificates
common_name
content
country
dns_names
ecdsa_curve
email_address
id
ip_addresses
is_ca
is_ca_certificate
issuer
key_algorithm
locality
not_after
not_before
organization
organizational_unit
postal_code
province
public_key_algorithm
public_key_fingerprint_md5
public_key_fingerprint_sha256
public_key_openssh
public_key_pem
ready_for_renewal
serial_number
set_authority_key_id
set_subject_key_id
sha1_fingerprint
signature_algorithm
street_address
subject
uris
url
validity_end_time
validity_start_time
verify_chain
`;const r=`
data.tls_certificate
data.tls_public_key !private_key_openssh !private_key_pem private_key_openssh private_key_pem
tls_cert_request !private_key_pem private_key_pem
tls_locally_signed_cert !ca_private_key_pem ca_private_key_pem
tls_private_key !private_key_openssh !private_key_pem !private_key_pem_pkcs8 private_key_openssh private_key_pem private_key_pem_pkcs8
tls_self_signed_cert !private_key_pem private_key_pem
`})};